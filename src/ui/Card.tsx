import { classed } from './classed.tsx';
import './Card.css';

export const Card = classed('div', 'Card');
