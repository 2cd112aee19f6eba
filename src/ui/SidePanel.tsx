import CloseIcon from '@mui/icons-material/Close';
import { Box, Drawer, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './Button.tsx';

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

const gutter = { xs: 2, sm: 3 };

/** A drawer over the right of the screen, whose body scrolls between its head and foot. */
export function SidePanel(props: SidePanelProps): ReactElement {
  const { titleId, caption, tools, heading, bodyKey, footer, onClose, children } = props;
  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{
        backdrop: { sx: { bgcolor: '#0005' } },
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-labelledby': titleId,
          sx: { width: 'min(640px, 100%)', overflow: 'hidden', borderLeft: 1, borderColor: 'divider' },
        },
      }}
    >
      <Box sx={{ px: gutter, pt: 1, pb: heading ? 2 : 1, borderBottom: 1, borderColor: 'divider' }}>
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 0.25, mr: -1 }}>
          <Typography
            id={heading ? undefined : titleId}
            variant="body2"
            color="textSecondary"
            sx={{ flex: 1 }}
          >
            {caption}
          </Typography>
          {tools}
          <IconButton size="small" aria-label="Close" onClick={onClose}>
            <CloseIcon />
          </IconButton>
        </Box>
        {heading}
      </Box>
      <Box
        key={bodyKey}
        tabIndex={0}
        sx={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 1fr)',
          alignContent: 'start',
          flex: 1,
          gap: 3,
          px: gutter,
          py: 2.5,
          overflowY: 'auto',
          '&:focus-visible': { outlineOffset: -2 },
        }}
      >
        {children}
      </Box>
      {footer}
    </Drawer>
  );
}
