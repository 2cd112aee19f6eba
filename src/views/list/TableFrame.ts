import { classed } from '../../ui/classed.tsx';
import './TableFrame.css';

/** One style sheet for the whole table: rows are plain elements, which makes a page quick to draw. */
export const TableFrame = classed('div', 'TableFrame');
