import { styled } from '@mui/material';

const MARK = 24;

/** Each item is a mark on one rail, and its words beside it. */
export const TimelineList = styled('ol')(({ theme: { vars } }) => ({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  fontSize: '0.875rem',
  li: {
    position: 'relative',
    display: 'grid',
    gridTemplateColumns: `${MARK}px minmax(0, 1fr)`,
    gap: 10,
    paddingBottom: 14,
  },
  'li:not(:last-of-type)::before': {
    content: '""',
    position: 'absolute',
    inset: `${MARK + 3}px auto 3px ${MARK / 2}px`,
    borderLeft: `1px solid ${vars.palette.divider}`,
  },
  '.mark': { boxSizing: 'content-box', padding: (MARK - 14) / 2, borderRadius: '50%', fontSize: 14 },
  '.line': {
    display: 'flex',
    flexWrap: 'wrap',
    justifyContent: 'space-between',
    alignItems: 'baseline',
    columnGap: 12,
    color: vars.palette.text.secondary,
    lineHeight: `${MARK}px`,
  },
  '.label': { color: vars.palette.text.secondary },
  b: { color: vars.palette.text.primary, fontWeight: 600 },
  a: { color: 'inherit', textDecoration: 'none', '&:hover': { textDecoration: 'underline' } },
  time: { fontSize: '0.75rem', whiteSpace: 'nowrap' },
  p: { margin: 0, whiteSpace: 'pre-wrap' },
  '.note': {
    marginTop: 4,
    padding: '8px 12px',
    border: `1px solid ${vars.palette.divider}`,
    borderRadius: 8,
    backgroundColor: vars.palette.background.default,
  },
}));
