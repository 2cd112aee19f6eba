import { styled } from '@mui/material';
import { ON_A_PHONE, oneLine, UNDER_TOP_BAR } from '../../ui/styles.ts';
import { WITHOUT_COLUMNS } from './TableFrame.ts';

// Chips take only the room that is left, so that the table does not move when one comes or a row is ticked.
export const ToolbarFrame = styled('div')(
  ({
    theme: {
      vars: { palette },
    },
  }) => ({
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '8px 6px',
    top: UNDER_TOP_BAR,
    zIndex: 2,
    minHeight: 49,
    padding: '8px 10px',
    borderBottom: `1px solid ${palette.divider}`,
    backgroundColor: palette.background.paper,
    '&:has([role=toolbar])': { position: 'sticky' },
    '.search': {
      position: 'relative',
      flex: '100 1 140px',
      maxWidth: 360,
      svg: { position: 'absolute', top: 7, left: 8, fontSize: 18, color: palette.text.secondary },
      input: { width: '100%', height: 32, paddingLeft: 30 },
    },
    '.chips': { display: 'flex', flex: '100 1 0', minWidth: 0, gap: 4, padding: 2, overflow: 'clip' },
    '.chips button': {
      display: 'flex',
      gap: 6,
      minWidth: 24,
      padding: '0 8px 0 10px',
      border: 0,
      borderRadius: 13,
      font: 'inherit',
      fontSize: '0.75rem',
      fontWeight: 600,
      lineHeight: '26px',
      cursor: 'pointer',
      outlineOffset: 0,
      span: oneLine,
      '&::after': { content: '"×"', fontSize: '1rem', fontWeight: 400 },
    },
    '.bulk': { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 6, marginLeft: 'auto' },
    '.panel': { order: 2, flex: '0 0 100%', minHeight: 52 },
    '.sortMenu': { display: 'none' },
    [WITHOUT_COLUMNS]: {
      columnGap: 2,
      '.search': { order: -2, maxWidth: 'none', [ON_A_PHONE]: { flexBasis: 'calc(100% - 72px)' } },
      '.chips': { order: 1, flexBasis: '100%', flexWrap: 'wrap' },
      '.sortMenu': { display: 'inline-flex', order: -1 },
      '.bulk:has([role=toolbar], progress)': { order: 3, flexBasis: '100%' },
    },
  }),
);
