import ChevronLeftIcon from '@mui/icons-material/ChevronLeft';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { IconButton } from '@mui/material';
import { useListContext } from 'ra-core';
import { memo, type ReactElement } from 'react';
import { Select } from '../../ui/controls.tsx';
import { grouped } from '../../i18n/index.ts';
import { type Noun } from '../../ui/words.ts';
import { PAGE_SIZES } from './params.ts';
import './Pager.css';

/** Works in any `ListContext`. */
export function Pager({ noun }: { noun: Noun }): ReactElement {
  const list = useListContext();
  const { data, total, error, isPlaceholderData, page, perPage, setPage, setPerPage } = list;
  if (total === undefined && !(error && page > 1)) return <div className="Pager" />;

  const meta = list.meta as { totalPages?: number } | undefined;
  const pages = total === undefined ? 0 : (meta?.totalPages ?? Math.max(1, Math.ceil(total / perPage)));
  const shown = data?.length ?? 0;
  const [first, last] = [1, shown].map((place) => grouped(shown && (page - 1) * perPage + place));
  return (
    <nav className="Pager" aria-label="Pages">
      <div aria-live="polite">
        {data && !isPlaceholderData && `Showing ${first} to ${last} of ${grouped(total ?? 0)} ${noun.many}`}
      </div>
      <PageSize perPage={perPage} onChange={setPerPage} />
      <div className="turn">
        <IconButton
          size="small"
          aria-label="Previous page"
          disabled={page <= 1}
          onClick={() => setPage(page - 1)}
        >
          <ChevronLeftIcon />
        </IconButton>
        {pages > 0 && <span>{`Page ${grouped(Math.min(page, pages))} of ${grouped(pages)}`}</span>}
        <IconButton
          size="small"
          aria-label="Next page"
          disabled={page >= pages}
          onClick={() => setPage(page + 1)}
        >
          <ChevronRightIcon />
        </IconButton>
      </div>
    </nav>
  );
}

const PageSize = memo(function PageSize(props: { perPage: number; onChange: (perPage: number) => void }) {
  const { perPage, onChange } = props;
  return (
    <label>
      <span>Rows per page</span>
      <Select
        aria-label="Rows per page"
        value={perPage}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {[...new Set([...PAGE_SIZES, perPage])].map((size) => (
          <option key={size}>{size}</option>
        ))}
      </Select>
    </label>
  );
});
