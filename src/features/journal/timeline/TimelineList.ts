import { classed } from '../../../ui/classed.tsx';
import './TimelineList.css';

/** Each item is a mark on one rail, and its words beside it. */
export const TimelineList = classed('ol', 'TimelineList');
