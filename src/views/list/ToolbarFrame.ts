import { classed } from '../../ui/classed.tsx';
import './ToolbarFrame.css';

// Chips take only the room that is left, so that the table does not move when one comes.
export const ToolbarFrame = classed('div', 'ToolbarFrame');
