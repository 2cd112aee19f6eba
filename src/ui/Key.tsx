import { classed } from './classed.tsx';
import './Key.css';

export const Key = classed('kbd', 'Key');
