import CloseIcon from '@mui/icons-material/Close';
import { IconButton, Modal, Paper } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { useTranslate } from '../i18n/index.ts';
import './SidePanel.css';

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

const backdrop = { backgroundColor: 'var(--mui-palette-backdrop)' };

/**
 * A drawer over the right of the screen, whose body scrolls between its head and foot. It has no slide, fade or
 * scroll lock, each of which would lay the page out once more before the record is seen.
 */
export function SidePanel(props: SidePanelProps): ReactElement {
  const { titleId, caption, tools, heading, bodyKey, footer, onClose, children } = props;
  const translate = useTranslate();
  return (
    <Modal
      open
      hideBackdrop
      disableScrollLock
      style={backdrop}
      onClick={({ target, currentTarget }) => target === currentTarget && onClose()}
      onClose={onClose}
    >
      <Paper square elevation={0} className="SidePanel" role="dialog" aria-modal aria-labelledby={titleId}>
        <div className="head">
          <div className="tools">
            <span id={heading ? undefined : titleId} className="caption">
              {caption}
            </span>
            {tools}
            <IconButton size="small" aria-label={translate('common.close')} onClick={onClose}>
              <CloseIcon />
            </IconButton>
          </div>
          {heading}
        </div>
        <div key={bodyKey} className="body" tabIndex={0}>
          {children}
        </div>
        {footer}
      </Paper>
    </Modal>
  );
}
