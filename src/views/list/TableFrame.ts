import { styled } from '@mui/material';
import { oneLine } from '../../ui/styles.ts';

const HEAD_HEIGHT = 36;
const ROW_HEIGHT = 45;
/** The table keeps the height of a full page, so that nothing moves when rows arrive. */
const BODY_HEIGHT = ROW_HEIGHT * 10;

/** Inside a container too narrow for columns. */
export const WITHOUT_COLUMNS = '@container (width < 780px)';

/** Each row is a name over one line of facts. Facts that do not fit wrap to a third line, which is cut off. */
const stacked = {
  minHeight: 0,
  'table, tbody': { display: 'block' },
  thead: { display: 'none' },
  '.row': {
    '--start': '14px',
    position: 'relative',
    display: 'flex',
    flexWrap: 'wrap',
    alignContent: 'start',
    height: 68,
    padding: '9px calc(var(--buttons) * 36px + 10px) 0 calc(var(--start) + var(--picture, 0px))',
    overflow: 'clip',
    '&:has(.check)': { '--start': '40px' },
    '&:has(.name [aria-hidden])': { '--picture': '38px' },
    '&:not(:has(.fact))': { height: 52, alignContent: 'center', paddingTop: 0 },
    '+ .row': { borderTop: '1px solid var(--mui-palette-divider)' },
  },
  '.row td': { display: 'none', height: 'auto', padding: 0, border: 0 },
  '.row td.check': {
    display: 'block',
    position: 'absolute',
    inset: '0 auto 0 0',
    width: 38,
    label: { height: '100%', alignContent: 'center' },
  },
  '.row td.name': {
    display: 'block',
    flex: '0 0 100%',
    minWidth: '0 !important',
    maxWidth: '100% !important',
    '&:has(~ .status)': { paddingRight: 'calc(100px - var(--buttons) * 36px)' },
    '> div': { position: 'static' },
    'span[aria-hidden]': { left: 'var(--start)' },
    'div a': { margin: 0, maxWidth: '100%', padding: '3px 0', fontSize: '0.875rem' },
  },
  '.row td.fact': {
    ...oneLine,
    display: 'block',
    order: 2,
    minWidth: 0,
    whiteSpace: 'nowrap !important',
    maxWidth: '100% !important',
    paddingBottom: 12,
    color: 'var(--mui-palette-text-secondary)',
    lineHeight: '24px',
    '&.lead': { order: 1 },
    '.text, small': { display: 'inline', fontSize: 'inherit' },
    // A block has its line's height, which a finger needs.
    a: { ...oneLine, display: 'inline-block', maxWidth: '100%', verticalAlign: 'top' },
    wbr: { display: 'none' },
  },
  '.fact ~ .fact:not(.lead), .lead ~ .lead, .row:has(.lead) .fact:not(.lead)': {
    '&::before': { content: '"·" / ""', margin: '0 6px' },
  },
  '.row .name .text': { ...oneLine, display: 'block', minWidth: 0 },
  '.row td.status, .row td.actions': { display: 'block', position: 'absolute', width: 'auto' },
  '.row td.status': { top: 9, right: 10 },
  '.row td.actions': { top: 'calc(50% - 16px)', right: 6 },
  '.row .status ~ td.actions': { top: 34 },
  '.row td.actions button': { width: 36, height: 32 },
  '.message, .message td': { display: 'grid', alignContent: 'center' },
  '.message td': { height: '50vh' },
} as const;

/** One style sheet for the whole table: rows are plain elements, which makes a page quick to draw. */
export const TableFrame = styled('div')(
  ({
    theme: {
      vars: { palette },
    },
  }) => ({
    position: 'relative',
    minHeight: HEAD_HEIGHT + BODY_HEIGHT,
    overflowX: 'auto',
    fontSize: '0.8125rem',
    lineHeight: 1.3,
    table: { width: '100%', borderSpacing: 0, overflowWrap: 'normal' },
    'th, td': { padding: '0 8px', textAlign: 'left', borderBottom: `1px solid ${palette.divider}` },
    'th:first-of-type, td:first-of-type': { paddingLeft: 14 },
    'th:last-of-type, td:last-of-type': { paddingRight: 10 },
    th: { height: HEAD_HEIGHT, color: palette.text.secondary, fontSize: '0.75rem', fontWeight: 600 },
    td: { height: ROW_HEIGHT },
    'tbody tr:nth-of-type(n + 10):last-of-type td': { borderBottomColor: 'transparent' },

    // The browser gives each column the width that it needs. Short values never wrap, and only prose is ever cut.
    'td.short, td.digits, td.date, td.number': { whiteSpace: 'nowrap' },
    'td.name:not(.short)': { minWidth: 176 },
    '.crowded': {
      'th, td': { paddingInline: 6 },
      'td.short:not(.name)': { whiteSpace: 'normal' },
      'td.prose': { minWidth: 100 },
    },
    'td.number': { fontVariantNumeric: 'tabular-nums' },
    '.number': { textAlign: 'right', paddingRight: 16, '.sort': { marginLeft: 'auto', textAlign: 'right' } },
    'td.date, td.prose': { color: palette.text.secondary },
    'td.prose, td.long': { minWidth: 120, overflowWrap: 'anywhere' },
    'td.long': { minWidth: 156 },
    '.prose .text, .long .text, .long > :is(a, bdi)': {
      display: '-webkit-box',
      WebkitBoxOrient: 'vertical',
      WebkitLineClamp: 2,
      overflow: 'hidden',
    },
    small: { display: 'block', color: palette.text.secondary, fontSize: '0.75rem' },

    'th button, .actions button': {
      padding: 0,
      border: 0,
      background: 'none',
      color: 'inherit',
      font: 'inherit',
      cursor: 'pointer',
    },
    '& :focus-visible': { outlineOffset: 0, borderRadius: 4 },
    'th .sort': {
      display: 'flex',
      alignItems: 'center',
      gap: 2,
      minHeight: 28,
      minWidth: 24,
      textAlign: 'inherit',
      svg: { fontSize: 14 },
      '&:hover': { color: palette.text.primary },
    },
    '[aria-sort]': { color: palette.text.primary },
    '[aria-sort=descending] svg': { transform: 'rotate(180deg)' },
    '.row': { cursor: 'pointer', '&:hover': { backgroundColor: palette.action.hover } },
    '.row[data-selected=true]': { backgroundColor: `rgba(${palette.primary.mainChannel} / 0.09)` },
    '[data-deleted-by]': {
      position: 'relative',
      td: { opacity: 0.45, textDecoration: 'line-through' },
      '&::after': {
        content: '"Deleted by " attr(data-deleted-by)',
        position: 'absolute',
        inset: '0 0 1px auto',
        alignContent: 'center',
        padding: '0 14px 0 48px',
        background: `linear-gradient(90deg, #0000, ${palette.background.paper} 40px)`,
        color: palette.error.main,
        fontWeight: 600,
      },
    },
    '.check.check': {
      width: 36,
      padding: 0,
      label: { display: 'block', width: 36, padding: '9px 0 9px 14px', cursor: 'pointer' },
      input: {
        display: 'block',
        width: 16,
        height: 16,
        margin: 0,
        accentColor: palette.primary.main,
        cursor: 'pointer',
      },
    },
    // Blocks, because a table measures each cell several times, and flex and grid boxes make that slow.
    '.name > div': { position: 'relative' },
    '.name span[aria-hidden]': { position: 'absolute', top: 'calc(50% - 14px)', '+ a': { marginLeft: 38 } },
    '.name a': {
      display: 'block',
      width: 'fit-content',
      minWidth: 24,
      padding: '4px 0',
      color: palette.text.primary,
      fontWeight: 600,
      textDecoration: 'none',
      '&:hover': { textDecoration: 'underline' },
    },
    '.status, .actions': { width: 1, whiteSpace: 'nowrap' },

    // The select lies unseen over the badge, which is given an arrow.
    '.decide': {
      position: 'relative',
      display: 'block',
      width: 'fit-content',
      borderRadius: 11,
      '> span': { display: 'block', paddingRight: 22 },
      '&::after': {
        content: '""',
        position: 'absolute',
        right: 9,
        top: 'calc(50% - 4px)',
        padding: 2,
        border: `solid ${palette.text.secondary}`,
        borderWidth: '0 1.5px 1.5px 0',
        rotate: '45deg',
        pointerEvents: 'none',
      },
      select: {
        position: 'absolute',
        inset: '-5px 0',
        width: '100%',
        appearance: 'none',
        opacity: 0,
        fontSize: '1rem',
        cursor: 'pointer',
      },
      '&:hover': { boxShadow: `0 0 0 1px ${palette.outline}` },
      '&:has(:focus-visible)': { outline: `2px solid ${palette.primary.main}`, outlineOffset: 1 },
    },
    '.actions': { textAlign: 'right' },
    'td.actions button': {
      verticalAlign: 'middle',
      width: 30,
      height: 30,
      borderRadius: 6,
      color: palette.text.secondary,
      svg: { display: 'block', margin: 'auto', fontSize: 18 },
      '&:hover': { backgroundColor: palette.action.selected, color: palette.text.primary },
      '&.danger:hover': { color: palette.error.main },
    },
    '.message td': { height: BODY_HEIGHT, border: 0, textAlign: 'center', color: palette.text.secondary },
    '.message td > div': { justifyContent: 'center', marginTop: 8 },

    [WITHOUT_COLUMNS]: stacked,
  }),
);
