import { styled } from '@mui/material';
import { ON_A_PHONE } from '../../../ui/styles.ts';
import { toneStyle } from '../../../ui/tone.ts';

export const markStyle = { ...toneStyle('yellow'), borderRadius: 3, fontWeight: 600 };

/** Holds the styles of every `EntryItem`, so that a row costs no styling of its own. */
export const EntryList = styled('ul')(({ theme: { vars } }) => ({
  margin: 0,
  padding: 0,
  listStyle: 'none',
  fontSize: '0.875rem',
  lineHeight: 1.5,
  '.entry': {
    display: 'flex',
    alignItems: 'flex-start',
    gap: 12,
    padding: '10px 14px',
    borderTop: `1px solid ${vars.palette.divider}`,
    '&:has(input:checked)': { backgroundColor: `rgba(${vars.palette.primary.mainChannel} / 0.09)` },
    '&[tabindex]:focus': {
      backgroundColor: vars.palette.action.hover,
      boxShadow: `inset 3px 0 ${vars.palette.primary.main}`,
    },
    [ON_A_PHONE]: { gap: 10, '> [aria-hidden]': { display: 'none' } },
  },
  '.tick': { display: 'grid', placeItems: 'center', flexShrink: 0, width: 32, height: 36, marginInline: -6 },
  input: { width: 16, height: 16, margin: 0, accentColor: vars.palette.primary.main },
  '.words': { flex: 1, minWidth: 0 },
  '.head, .facts': { display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 6 },
  '.head': { columnGap: 12 },
  '.facts, .label': { color: vars.palette.text.secondary, fontSize: '0.8125rem' },
  '.facts > :not(:last-child)::after': { content: '"·" / ""', marginLeft: 6 },
  '.title': {
    color: 'inherit',
    fontWeight: 600,
    textDecoration: 'none',
    '&:hover': { textDecoration: 'underline' },
  },
  p: { width: 'fit-content', maxWidth: '88ch', margin: '2px 0 0' },
  '.reply': { marginTop: 4, paddingLeft: 10, borderLeft: `2px solid ${vars.palette.divider}` },
  '.whole': { whiteSpace: 'pre-wrap' },
  mark: markStyle,
}));
