import { styled } from '@mui/material';
import { ON_A_PHONE, TOP_BAR_HEIGHT } from './styles.ts';

const MARGIN = 7;

/** Lies in the free middle of the top bar, where there is nothing to cover, and above any dialog. */
export const ToastStack = styled('div')(({ theme }) => ({
  position: 'fixed',
  zIndex: theme.zIndex.snackbar,
  inset: `${MARGIN}px 144px auto 48px`,
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  justifyItems: 'start',
  gap: 4,
  pointerEvents: 'none',
  '& > *': { maxWidth: '100%', pointerEvents: 'auto' },
  [theme.breakpoints.up('sm')]: { left: 60, right: 166 },
  [theme.breakpoints.up('md')]: { right: 380 },
  [theme.breakpoints.up('lg')]: { left: 236, right: 560 },
  // The bar's middle is too narrow here for an error's sentences.
  [ON_A_PHONE]: {
    '&:has([role=alert])': { inset: `${TOP_BAR_HEIGHT}px ${MARGIN}px auto`, justifyItems: 'stretch' },
  },
}));

/** The top bar grows by `--toast-room` when toasts need more than it has, and dialogs begin that much lower. */
export function makeRoomFor(stack: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const overhang = stack.getBoundingClientRect().bottom - TOP_BAR_HEIGHT;
    document.body.style.setProperty('--toast-room', `${overhang > 0 ? overhang + MARGIN : 0}px`);
  });
  observer.observe(stack);
  return () => observer.disconnect();
}
