import { styled } from '@mui/material';
import { ON_A_PHONE, oneLine } from '../../../ui/styles.ts';
import { toneStyle } from '../../../ui/tone.ts';
import { markStyle } from '../entries/EntryList.ts';

export const Listbox = styled('div')(({ theme: { vars } }) => ({
  overflowY: 'auto',
  padding: '0 12px',
  fontSize: '0.875rem',
  // Most groups are below the fold, and laying them out would delay each key.
  '[role=group]': { contentVisibility: 'auto', containIntrinsicSize: 'auto 220px' },
  '.heading': {
    padding: '10px 8px 4px',
    color: vars.palette.text.secondary,
    fontSize: '0.75rem',
    fontWeight: 600,
  },
  '[role=option]': {
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr) fit-content(45%)',
    alignItems: 'center',
    columnGap: 10,
    minHeight: 36,
    padding: '5px 8px',
    borderRadius: 8,
    cursor: 'pointer',
    scrollMarginBlock: 40,
  },
  '[aria-selected=true]': { ...toneStyle('blue'), boxShadow: 'inset 3px 0 currentColor' },
  // "See all" stays in view, however long the list is.
  '> [role=option]': {
    position: 'sticky',
    bottom: 0,
    marginTop: 4,
    '&[aria-selected=false]': { backgroundColor: vars.palette.background.paper },
  },
  '.title': { ...oneLine, textAlign: 'left' },
  'small, svg': { color: vars.palette.text.secondary },
  small: { ...oneLine, fontSize: '0.8125rem' },
  '.byline span': { [ON_A_PHONE]: { display: 'none' } },
  '.passage': { gridColumn: '2 / -1', whiteSpace: 'normal' },
  mark: markStyle,
}));
