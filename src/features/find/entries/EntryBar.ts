import { styled } from '@mui/material';
import { UNDER_TOP_BAR } from '../../../ui/styles.ts';

/** The line above a list of entries. With a selection in it, it stays in view. */
export const EntryBar = styled('div')(({ theme: { vars } }) => ({
  top: UNDER_TOP_BAR,
  zIndex: 2,
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 12px',
  minHeight: 44,
  padding: '6px 14px',
  backgroundColor: vars.palette.background.paper,
  fontSize: '0.875rem',
  strong: { fontWeight: 600 },
  '&:has([role=toolbar])': { position: 'sticky', boxShadow: `0 1px ${vars.palette.divider}` },
}));
