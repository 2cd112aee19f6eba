import { styled } from '@mui/material';
import { ON_A_PHONE, oneLine } from '../../ui/styles.ts';
import { WITHOUT_COLUMNS } from './TableFrame.ts';

// Chips take only the room that is left, so that the table does not move when one comes.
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
    minHeight: 49,
    padding: '8px 10px',
    borderBottom: `1px solid ${palette.divider}`,
    // It floats, so that ticking a row moves nothing and it is in reach anywhere in a long page.
    '[role=toolbar]': {
      position: 'fixed',
      inset: 'auto 0 12px',
      zIndex: 3,
      justifyContent: 'center',
      width: 'fit-content',
      maxWidth: 'calc(100vw - 16px)',
      margin: '0 auto',
      padding: '8px 10px',
      border: `1px solid ${palette.outline}`,
      borderRadius: 12,
      backgroundColor: palette.background.paper,
      boxShadow: '0 8px 24px #0003',
      [ON_A_PHONE]: {
        gap: 4,
        padding: 6,
        fontSize: '0.75rem',
        button: { paddingInline: 6, fontSize: 'inherit' },
      },
    },
    'main:has(& [role=toolbar])': { paddingBottom: 68, [ON_A_PHONE]: { paddingBottom: 100 } },
    '.search': {
      position: 'relative',
      flex: '1 1 140px',
      maxWidth: 360,
      svg: { position: 'absolute', top: 7, left: 8, fontSize: 18, color: palette.text.secondary },
      input: { width: '100%', height: 32, paddingLeft: 30 },
    },
    '.chips': {
      display: 'flex',
      flex: '100 1 0',
      maxWidth: 'max-content',
      minWidth: 0,
      gap: 4,
      padding: 2,
      overflow: 'clip',
    },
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
      '.chips': { order: 1, flexBasis: '100%', maxWidth: '100%', flexWrap: 'wrap' },
      '.sortMenu': { display: 'inline-flex', order: -1 },
      '.bulk:has(progress)': { order: 3, flexBasis: '100%' },
    },
    [ON_A_PHONE]: { rowGap: 4, '> button, .bulk button': { paddingInline: 5 } },
  }),
);
