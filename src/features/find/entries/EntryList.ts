import { classed } from '../../../ui/classed.tsx';
import './EntryList.css';

/** Holds the styles of every `EntryItem`, so that a row costs no styling of its own. */
export const EntryList = classed('ul', 'EntryList');
