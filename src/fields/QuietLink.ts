import { classed } from '../ui/classed.tsx';
import { PlainLink } from '../ui/PlainLink.tsx';
import './QuietLink.css';

/** A link in the colour of the text around it, so that a column of them does not shout. */
export const QuietLink = classed(PlainLink, 'QuietLink');
