import { classed } from './classed.tsx';
import './controls.css';

// Native controls: the first screens need them, and MUI's would bring its menus and popovers along.
export const Input = classed('input', 'Input');
export const TextArea = classed('textarea', 'Input');
export const Select = classed('select', 'Select');
export const TextLink = classed('a', 'TextLink');
export const Label = classed('label', 'Label');
