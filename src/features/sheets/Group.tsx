import PreviousIcon from '@mui/icons-material/ChevronLeft';
import NextIcon from '@mui/icons-material/ChevronRight';
import { Box, IconButton, Typography } from '@mui/material';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { grouped, useTranslate } from '../../i18n/index.ts';
import { Badge } from '../../ui/Badge.tsx';
import { PlainTable } from '../../ui/PlainTable.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import type { Tone } from '../../ui/tone.ts';
import { shorten, UNKNOWN } from '../../ui/words.ts';
import type { Line } from './core/sheet.ts';
import { clean, isFilled } from './core/text.ts';
import { download } from './download.ts';
import { FormatMenu, type OnFormat } from './FormatMenu.tsx';

/** A page is drawn whole, so that the dialog is the only thing that scrolls. */
const PAGE_ROWS = 20;
/** An export has them all. */
const COLUMNS_SHOWN = 12;

interface GroupProps<Item> {
  title: string;
  tone: Tone;
  items: Item[];
  header: string[];
  /** The headings of an export, where import is to read it back. */
  fileHeader?: string[];
  cellsOf: (item: Item) => (string | number)[];
  /** The last column says what is wrong, so a phone gives it a line of its own and does not scroll it away. */
  endsInReason?: boolean;
  /** By default, the table is exported as it stands. */
  onExport?: OnFormat;
  action?: ReactNode;
}

/** One group of a preview: its count, what can be done with it, and its rows, a page at a time. */
export function Group<Item>(props: GroupProps<Item>): ReactElement {
  const { title, tone, items, header, fileHeader = header, cellsOf, endsInReason, action } = props;
  const { onExport = (format) => download(format, title, fileHeader, items.map(cellsOf)) } = props;
  const titleId = useId();
  const [wanted, setFirst] = useState(0);
  const first = wanted < items.length ? wanted : 0;
  // The reason is shown however many columns come before it.
  const shown = <Cell,>(cells: Cell[]): Cell[] =>
    cells.filter((_, at) => at < COLUMNS_SHOWN || (endsInReason && at === cells.length - 1));
  const rows = items.slice(first, first + PAGE_ROWS).map((item) => {
    const cells = shown(cellsOf(item)).map((cell) => shorten(String(cell), 200) || UNKNOWN);
    return endsInReason ? [...cells.slice(0, -1), <span data-long>{cells.at(-1)}</span>] : cells;
  });

  return (
    <Box
      component="section"
      aria-labelledby={titleId}
      sx={{ '[role=group]': { maxHeight: 'none', mt: 0.5 } }}
    >
      <Box sx={{ ...wrappingRow, minHeight: 32 }}>
        <Typography id={titleId} variant="h3" sx={{ mr: 'auto' }}>
          {title} <Badge tone={items.length > 0 ? tone : 'gray'}>{grouped(items.length)}</Badge>
        </Typography>
        {items.length > PAGE_ROWS && <Pages first={first} total={items.length} onChange={setFirst} />}
        {items.length > 0 && action}
        {items.length > 0 && <FormatMenu size="small" onFormat={onExport} />}
      </Box>
      {items.length > 0 && <PlainTable key={first} label={title} header={shown(header)} rows={rows} />}
    </Box>
  );
}

/** What a table shows of a line whose columns are not known. */
export const contentOf = ({ cells }: Line): string => cells.filter(isFilled).map(clean).join(', ');

function Pages(props: { first: number; total: number; onChange: (first: number) => void }): ReactElement {
  const translate = useTranslate();
  const { first, total, onChange } = props;
  const last = Math.min(first + PAGE_ROWS, total);
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', color: 'text.secondary', fontSize: 'body2.fontSize' }}>
      <IconButton
        size="small"
        aria-label={translate('sheets.previous')}
        disabled={first === 0}
        onClick={() => onChange(first - PAGE_ROWS)}
      >
        <PreviousIcon fontSize="small" />
      </IconButton>
      {grouped(first + 1)}–{grouped(last)}
      <IconButton
        size="small"
        aria-label={translate('sheets.next')}
        disabled={last === total}
        onClick={() => onChange(last)}
      >
        <NextIcon fontSize="small" />
      </IconButton>
    </Box>
  );
}
