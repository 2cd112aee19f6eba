import ChevronLeftIcon from '@mui/icons-material/ChevronLeft';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { Box, IconButton } from '@mui/material';
import type { ReactElement } from 'react';
import { Select } from '../../ui/controls.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { PAGE_SIZES } from './params.ts';
import { useRowList } from './RowListBase.tsx';

const bar = {
  ...wrappingRow,
  columnGap: 2.5,
  minHeight: 52,
  px: 2,
  py: 0.5,
  borderTop: 1,
  borderColor: 'divider',
  color: 'text.secondary',
  fontSize: '0.875rem',
  fontVariantNumeric: 'tabular-nums',
  label: { ...wrappingRow, mr: { xs: 'auto', md: 0 } },
  select: { height: 32 },
};

export function Pager(): ReactElement {
  const { declaration, rows, paging, error, params, changeParams } = useRowList();
  const { page, perPage } = params;
  if (!paging && !(error && page > 1)) return <Box sx={bar} />;

  const skipped = (page - 1) * perPage;
  const goTo = (next: number): void => changeParams({ page: next });
  return (
    <Box component="nav" aria-label="Pages" sx={bar}>
      <Box aria-live="polite" sx={{ flex: { xs: '1 0 100%', md: 1 }, minHeight: 21, mt: { xs: 1, md: 0 } }}>
        {rows &&
          paging &&
          `Showing ${rows.length && skipped + 1} to ${rows.length && skipped + rows.length} of ${paging.total} ${declaration.noun.many}`}
      </Box>
      <label>
        <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          Rows per page
        </Box>
        <Select
          aria-label="Rows per page"
          value={perPage}
          onChange={(event) => changeParams({ perPage: Number(event.target.value), page: 1 })}
        >
          {PAGE_SIZES.map((size) => (
            <option key={size}>{size}</option>
          ))}
        </Select>
      </label>
      <Box sx={{ ...wrappingRow, gap: 0.5 }}>
        <IconButton aria-label="Previous page" disabled={page <= 1} onClick={() => goTo(page - 1)}>
          <ChevronLeftIcon />
        </IconButton>
        {paging && <span>{`Page ${Math.min(page, paging.totalPages)} of ${paging.totalPages}`}</span>}
        <IconButton
          aria-label="Next page"
          disabled={page >= (paging?.totalPages ?? 0)}
          onClick={() => goTo(page + 1)}
        >
          <ChevronRightIcon />
        </IconButton>
      </Box>
    </Box>
  );
}
