import { classed } from '../../../ui/classed.tsx';
import './EntryBar.css';

/** The line above a list of entries. With a selection in it, it stays in view. */
export const EntryBar = classed('div', 'EntryBar');
