import { TOP_BAR_HEIGHT } from './styles.ts';
import { classed } from './classed.tsx';
import './ToastStack.css';

const MARGIN = 7;

/** Lies in the free middle of the top bar, where there is nothing to cover, and above any dialog. */
export const ToastStack = classed('div', 'ToastStack');

/** The top bar grows by `--toast-room` when toasts need more than it has, and dialogs begin that much lower. */
export function makeRoomFor(stack: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const overhang = stack.getBoundingClientRect().bottom - TOP_BAR_HEIGHT;
    document.body.style.setProperty('--toast-room', `${overhang > 0 ? overhang + MARGIN : 0}px`);
  });
  observer.observe(stack);
  return () => observer.disconnect();
}
