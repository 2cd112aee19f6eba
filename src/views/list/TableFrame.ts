import { styled } from '@mui/material';
import { oneLine, visuallyHidden } from '../../ui/styles.ts';

const HEAD_HEIGHT = 38;
const ROW_HEIGHT = 50;
/** The table keeps the height of a full page, so that nothing moves when rows arrive. */
const BODY_HEIGHT = ROW_HEIGHT * 10;

/** One style sheet for the whole table: rows are plain elements, which makes a page quick to draw. */
export const TableFrame = styled('div', { shouldForwardProp: (name) => name !== 'cardsBelow' })<{
  cardsBelow: number;
}>(
  ({
    cardsBelow,
    theme: {
      vars: { palette },
    },
  }) => ({
    position: 'relative',
    minHeight: HEAD_HEIGHT + BODY_HEIGHT,
    fontSize: '0.875rem',
    table: { width: '100%', tableLayout: 'fixed', borderSpacing: 0 },
    'th, td': {
      ...oneLine,
      padding: '0 10px',
      textAlign: 'left',
      borderBottom: `1px solid ${palette.divider}`,
    },
    'th:first-of-type, td:first-of-type': { paddingLeft: 16 },
    th: { height: HEAD_HEIGHT, color: palette.text.secondary, fontSize: '0.8125rem', fontWeight: 600 },
    td: { height: ROW_HEIGHT },
    'tbody tr:nth-of-type(n + 10):last-of-type td': { borderBottomColor: 'transparent' },
    '.text': {
      display: '-webkit-box',
      WebkitBoxOrient: 'vertical',
      WebkitLineClamp: 2,
      overflow: 'hidden',
      overflowWrap: 'normal',
      textOverflow: 'ellipsis',
      whiteSpace: 'normal',
      lineHeight: 1.3,
    },
    small: { display: 'block', color: palette.text.secondary },
    'table button, .name a': {
      padding: 0,
      border: 0,
      background: 'none',
      color: 'inherit',
      font: 'inherit',
      cursor: 'pointer',
    },
    '& :focus-visible': { outlineOffset: 0, borderRadius: 4 },
    '.sort': {
      display: 'flex',
      alignItems: 'center',
      gap: 2,
      minHeight: 28,
      minWidth: 24,
      svg: { fontSize: 15 },
      '&:hover': { color: palette.text.primary },
    },
    '[aria-sort]': { color: palette.text.primary },
    '[aria-sort=descending] svg': { transform: 'rotate(180deg)' },
    '.row': { cursor: 'pointer', '&:hover': { backgroundColor: palette.action.hover } },
    '.row[data-selected=true]': { backgroundColor: `rgba(${palette.primary.mainChannel} / 0.09)` },
    '.check.check': {
      padding: 0,
      label: {
        display: 'grid',
        placeItems: 'center end',
        height: '100%',
        paddingRight: 6,
        cursor: 'pointer',
      },
      input: { width: 18, height: 18, margin: 0, accentColor: palette.primary.main, cursor: 'pointer' },
    },
    '.name > div': { display: 'flex', alignItems: 'center', gap: 10 },
    '.name button, .name a': {
      ...oneLine,
      minWidth: 24,
      minHeight: 28,
      display: 'grid',
      alignItems: 'center',
      fontWeight: 600,
      textAlign: 'left',
      textDecoration: 'none',
    },
    '.name a:hover': { textDecoration: 'underline' },
    '.actions': { textAlign: 'right' },
    '.actions > div': { display: 'flex', alignItems: 'center', justifyContent: 'flex-end', gap: 2 },
    '.actions select': { width: 96, height: 32, marginRight: 4, cursor: 'pointer' },
    '.actions button': {
      display: 'grid',
      placeItems: 'center',
      flexShrink: 0,
      width: 34,
      height: 34,
      borderRadius: 8,
      color: palette.text.secondary,
      svg: { fontSize: 20 },
      '&:hover': { backgroundColor: palette.action.selected, color: palette.text.primary },
      '&.danger:hover': { color: palette.error.main },
    },
    '.message td': {
      height: BODY_HEIGHT,
      border: 0,
      textAlign: 'center',
      whiteSpace: 'normal',
      color: palette.text.secondary,
    },
    '.message td > div': { justifyContent: 'center', marginTop: 8 },

    // Too narrow for columns: each row is a card, and the header is a strip of sort buttons.
    [`@container (width < ${cardsBelow}px)`]: {
      minHeight: 0,
      'table, thead': { display: 'block' },
      tbody: {
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fill, minmax(min(320px, 100%), 1fr))',
        marginBottom: -1,
      },
      colgroup: { display: 'none' },
      'thead tr': {
        display: 'flex',
        overflowX: 'auto',
        position: 'relative',
        borderBottom: `1px solid ${palette.divider}`,
      },
      th: { display: 'flex', alignItems: 'center', flexShrink: 0, height: 44, border: 0 },
      'th.check': { width: 40, label: { width: '100%' } },
      'th.actions': visuallyHidden,
      'th:first-of-type:not(.check)::before, th.check + th::before': {
        content: '"Sort by" / ""',
        marginRight: 14,
        fontWeight: 400,
      },
      '.row': {
        position: 'relative',
        display: 'block',
        padding: '10px 16px',
        boxShadow: `1px 0 ${palette.divider}`,
        borderBottom: `1px solid ${palette.divider}`,
      },
      '.row td': { display: 'block', height: 'auto', padding: '2px 0', border: 0 },
      '.row td[data-label]': { position: 'relative', paddingLeft: 108 },
      '.row td[data-label]::before': {
        content: 'attr(data-label)',
        position: 'absolute',
        left: 0,
        fontSize: '0.8125rem',
        lineHeight: '21px',
        color: palette.text.secondary,
      },
      '.row .text': { lineHeight: 1.5 },
      '.row small': { display: 'inline', fontSize: 'inherit' },
      '.row td.check': { position: 'absolute', top: 8, left: 0, width: 40, height: 42 },
      '.row td.name > div': { minHeight: 34, marginBottom: 4 },
      '.row td.check + td.name': { paddingLeft: 30 },
      '.row td.actions > div': { gap: 6, marginTop: 4 },
      '.row td.name:has(+ .actions)': { paddingRight: 88 },
      '.row td.name + td.actions': { position: 'absolute', top: 3, right: 8 },
      '.row .actions select': { flex: 1, maxWidth: 200, height: 40, marginRight: 'auto' },
      '.row .actions button': { width: 44, height: 40 },
      '.message, .message td': { display: 'grid', gridColumn: '1 / -1', alignContent: 'center' },
      '.message td': { height: '50vh' },
    },
  }),
);
