import { Fragment, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useShortcuts } from '../../../hooks/useShortcuts.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { DeleteDialog } from '../../../views/record/DeleteDialog.tsx';
import { isPost, type Entry } from '../core/entry.ts';
import { EntryList } from '../entries/EntryList.tsx';
import { SHOWN_AT_A_TIME, ShowMore } from '../entries/ShowMore.tsx';
import { useRestoredState } from '../useRestoredState.ts';
import { StreamEntry } from './StreamEntry.tsx';
import './Stream.css';

interface StreamProps {
  entries: Entry[];
  /** How many of them, from the first, had not been seen before this visit. */
  newCount: number;
  shown: number;
  onShow: (count: number) => void;
}

export function Stream({ entries, newCount, shown, onShow }: StreamProps): ReactElement {
  const translate = useTranslate();
  const list = useRef<HTMLUListElement>(null);
  const total = entries.length;
  const [deleting, setDeleting] = useState<Entry>();
  /** Where the focus last was, to go on from there once that entry is deleted, or after Back. */
  const [lastPlace, setLastPlace] = useRestoredState('stream.place', () => 0);

  const items = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>('.entry') ?? [])];
  const focusedPlace = (): number => items().findIndex((item) => item.contains(document.activeElement));

  function move(step: 1 | -1): void {
    const from = focusedPlace();
    const to = from < 0 ? lastPlace : from + step;
    if (to >= shown && to < total) flushSync(() => onShow(shown + SHOWN_AT_A_TIME));
    items()[Math.min(to, total - 1)]?.focus();
  }

  function deleteFocused(): void {
    const entry = entries[focusedPlace()];
    if (entry && isPost(entry)) setDeleting(entry);
  }

  useShortcuts({
    j: () => move(1),
    k: () => move(-1),
    o: () => items()[focusedPlace()]?.querySelector('a')?.click(),
    d: deleteFocused,
    delete: deleteFocused,
  });

  return (
    <>
      <EntryList ref={list} aria-label={translate('find.activity.list')}>
        {entries.slice(0, shown).map((entry, place) => (
          <Fragment key={entry.key}>
            <StreamEntry
              entry={entry}
              among={entries}
              place={place}
              onFocus={setLastPlace}
              onDelete={setDeleting}
            />
            {place + 1 === newCount && <li className="StreamLine">{translate('find.activity.line')}</li>}
          </Fragment>
        ))}
      </EntryList>
      <ShowMore shown={shown} total={total} onShow={onShow} />
      {deleting && (
        <DeleteDialog
          declaration={deleting.declaration}
          record={deleting.row}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </>
  );
}
