import { Box, Table, TableBody, TableCell, TableHead, TableRow } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { ON_A_PHONE, visuallyHidden } from './styles.ts';

interface PlainTableProps {
  label: string;
  header: string[];
  rows: ReactNode[][];
  /** Drawing tens of thousands of rows would freeze the page. */
  limit?: number;
}

const isSentence = (cell: ReactNode): boolean => typeof cell === 'string' && cell.length > 40;

// On a phone, a cell with `data-long` in it gets a line of its own, below the others.
const stacked = {
  [ON_A_PHONE]: {
    // Narrower columns, so that the last, which says what went wrong, is in view.
    '&:not(:has([data-long=true])) :is(td, th)': { minWidth: 0, px: 1, fontSize: '0.8125rem' },
    '&:has([data-long=true])': {
      thead: visuallyHidden,
      'tbody tr': { display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between', py: 1 },
      'tr + tr': { borderTop: 1, borderColor: 'divider' },
      td: { maxWidth: '100%', py: 0.25, border: 0, color: 'text.secondary', fontSize: '0.75rem' },
      'td > div': { overflowWrap: 'anywhere' },
      'td:has([data-long=true])': { order: 1, width: '100%', color: 'text.primary', fontSize: '0.875rem' },
    },
  },
};

/** A read-only table for dialogs, which scrolls by itself. */
export function PlainTable({ label, header, rows, limit = 1000 }: PlainTableProps): ReactElement {
  return (
    <Box
      role="group"
      aria-label={label}
      tabIndex={0}
      sx={{
        isolation: 'isolate',
        maxHeight: 340,
        overflow: 'auto',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
      }}
    >
      <Table
        size="small"
        stickyHeader
        sx={{ 'td, th': { borderColor: 'divider', px: 1.5, minWidth: 64 }, ...stacked }}
      >
        <TableHead>
          <TableRow>
            {header.map((name, column) => (
              <TableCell key={column} sx={{ fontWeight: 600, whiteSpace: 'nowrap' }}>
                {name}
              </TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody
          sx={{
            td: {
              py: 1,
              borderBottom: 1,
              borderColor: 'divider',
              fontSize: '0.875rem',
              verticalAlign: 'top',
            },
            // Words stay whole, and the table scrolls, unless one is longer than any column should be.
            'td > div': { maxWidth: '56ch', overflowWrap: 'break-word' },
            '.sentence': { minWidth: 220 },
            'tr:last-child td': { border: 0 },
          }}
        >
          {rows.slice(0, limit).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} className={isSentence(cell) ? 'sentence' : undefined}>
                  <div dir="auto">{cell}</div>
                </td>
              ))}
            </tr>
          ))}
          {rows.length > limit && (
            <tr>
              <td colSpan={header.length}>… and {rows.length - limit} more</td>
            </tr>
          )}
        </TableBody>
      </Table>
    </Box>
  );
}
