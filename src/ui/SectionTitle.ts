import { classed } from './classed.tsx';
import './SectionTitle.css';

export const SectionTitle = classed('h2', 'SectionTitle');
