import { Fragment, useDeferredValue, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { NavigationType, useNavigationType } from 'react-router';
import { useShortcuts } from '../../../hooks/useShortcuts.ts';
import { DeleteDialog } from '../../../views/record/DeleteDialog.tsx';
import { isPost, newestOf, sizeOf, type Entry } from '../core/entry.ts';
import { EntryList } from '../entries/EntryList.ts';
import { DRAWN_FIRST, SHOWN_AT_A_TIME, ShowMore } from '../entries/ShowMore.tsx';
import { useShownCount } from '../entries/useShownCount.ts';
import { useRestoredState } from '../useRestoredState.ts';
import { StreamEntry } from './StreamEntry.tsx';
import './Stream.css';

interface StreamProps {
  /** Each list's entries, newest first. Only those that are shown are put in one order. */
  timelines: Entry[][];
  /** How many of them came since the last visit. */
  newCount: number | undefined;
}

export function Stream({ timelines, newCount }: StreamProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [shown, show] = useShownCount('stream');
  // The first few are painted before the rest, but Back needs them all, to scroll to its place.
  const hasBegun = useDeferredValue(true, useNavigationType() === NavigationType.Pop);
  const count = hasBegun ? shown : DRAWN_FIRST;
  const entries = newestOf(
    timelines.map((entries) => entries.slice(0, count)),
    count,
  );
  const total = sizeOf(timelines);
  const [deleting, setDeleting] = useState<Entry>();
  /** Where the focus last was, to go on from there once that entry is deleted, or after Back. */
  const [lastPlace, setLastPlace] = useRestoredState('stream.place', () => 0);

  const items = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>('.entry') ?? [])];
  const focusedPlace = (): number => items().findIndex((item) => item.contains(document.activeElement));

  function move(step: 1 | -1): void {
    const from = focusedPlace();
    const to = from < 0 ? lastPlace : from + step;
    if (to >= shown && to < total) flushSync(() => show(shown + SHOWN_AT_A_TIME));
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
      <EntryList ref={list} aria-label="Posts and replies">
        {entries.map((entry, place) => (
          <Fragment key={entry.key}>
            <StreamEntry entry={entry} place={place} onFocus={setLastPlace} onDelete={setDeleting} />
            {place + 1 === newCount && <li className="StreamLine">New since you last looked</li>}
          </Fragment>
        ))}
      </EntryList>
      <ShowMore shown={shown} total={total} onShow={show} />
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
