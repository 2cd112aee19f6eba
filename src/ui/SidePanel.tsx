import CloseIcon from '@mui/icons-material/Close';
import { Modal, styled } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './Button.tsx';
import { ON_A_PHONE, TOAST_ROOM } from './styles.ts';

interface SidePanelProps {
  /** The id of the heading's title. The caption takes it while there is no heading. */
  titleId: string;
  caption: string;
  /** Beside the Close button. */
  tools?: ReactNode;
  heading?: ReactNode;
  /** A new one starts the body at its top, and with nothing that was typed into the last. */
  bodyKey: string | undefined;
  footer?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

const Panel = styled('div')(({ theme: { vars } }) => ({
  '--gutter': '24px',
  [ON_A_PHONE]: { '--gutter': '16px' },
  position: 'absolute',
  inset: `${TOAST_ROOM} 0 0 auto`,
  display: 'flex',
  flexDirection: 'column',
  width: 'min(640px, 100%)',
  borderLeft: `1px solid ${vars.palette.divider}`,
  backgroundColor: vars.palette.background.paper,
  '> .head': { padding: '8px var(--gutter) 0', borderBottom: `1px solid ${vars.palette.divider}` },
  '> .head > :last-child': { marginBottom: 14 },
  '.tools': { display: 'flex', alignItems: 'center', gap: 2, marginRight: -8 },
  '.caption': { flex: 1, color: vars.palette.text.secondary },
  '> .body': {
    display: 'grid',
    gridTemplateColumns: 'minmax(0, 1fr)',
    alignContent: 'start',
    flex: 1,
    gap: 24,
    padding: '20px var(--gutter)',
    overflowY: 'auto',
    overscrollBehavior: 'contain',
    outlineOffset: -2,
  },
}));

const backdrop = { backgroundColor: '#0005' };

/**
 * A drawer over the right of the screen, whose body scrolls between its head and foot. It has no slide, fade or
 * scroll lock, each of which would lay the page out once more before the record is seen.
 */
export function SidePanel(props: SidePanelProps): ReactElement {
  const { titleId, caption, tools, heading, bodyKey, footer, onClose, children } = props;
  return (
    <Modal
      open
      hideBackdrop
      disableScrollLock
      style={backdrop}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={onClose}
    >
      <Panel role="dialog" aria-modal aria-labelledby={titleId}>
        <div className="head">
          <div className="tools">
            <span id={heading ? undefined : titleId} className="caption">
              {caption}
            </span>
            {tools}
            <IconButton size="small" aria-label="Close" onClick={onClose}>
              <CloseIcon />
            </IconButton>
          </div>
          {heading}
        </div>
        <div key={bodyKey} className="body" tabIndex={0}>
          {children}
        </div>
        {footer}
      </Panel>
    </Modal>
  );
}
