import ChevronLeftIcon from '@mui/icons-material/ChevronLeft';
import ChevronRightIcon from '@mui/icons-material/ChevronRight';
import { IconButton } from '@mui/material';
import { useListContext } from 'ra-core';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { type Noun } from '../../ui/words.ts';
import './Pager.css';

// The first rows do not wait for the code of MUI's select.
const PageSize = deferred(async () => (await import('./PageSize.tsx')).PageSize, { placeholder: null });

/** Works in any `ListContext`. */
export function Pager({ noun }: { noun: Noun }): ReactElement {
  const translate = useTranslate();
  const list = useListContext();
  const { data, total, error, isPlaceholderData, page, perPage, setPage, setPerPage } = list;
  if (total === undefined && !(error && page > 1)) return <div className="Pager" />;

  const meta = list.meta as { totalPages?: number } | undefined;
  const pages = total === undefined ? 0 : (meta?.totalPages ?? Math.max(1, Math.ceil(total / perPage)));
  const shown = data?.length ?? 0;
  const [first = 0, last = 0] = [1, shown].map((place) => shown && (page - 1) * perPage + place);
  return (
    <nav className="Pager" aria-label={translate('list.pages')}>
      <div aria-live="polite">
        {data &&
          !isPlaceholderData &&
          translate('list.showing', { first, last, total: total ?? 0, nouns: translate.declared(noun.many) })}
      </div>
      <PageSize perPage={perPage} onChange={setPerPage} />
      <div className="turn">
        <IconButton
          size="small"
          aria-label={translate('list.previousPage')}
          disabled={page <= 1}
          onClick={() => setPage(page - 1)}
        >
          <ChevronLeftIcon />
        </IconButton>
        {pages > 0 && <span>{translate('list.pageOf', { page: Math.min(page, pages), pages })}</span>}
        <IconButton
          size="small"
          aria-label={translate('list.nextPage')}
          disabled={page >= pages}
          onClick={() => setPage(page + 1)}
        >
          <ChevronRightIcon />
        </IconButton>
      </div>
    </nav>
  );
}
