import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { styled } from '@mui/material';
import { Fragment, useDeferredValue, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { NavigationType, useNavigationType } from 'react-router';
import { useShortcuts } from '../../../hooks/useShortcuts.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { DeleteDialog } from '../../../views/record/DeleteDialog.tsx';
import { isPost, type Entry } from '../core/entry.ts';
import { EntryItem } from '../entries/EntryItem.tsx';
import { EntryList } from '../entries/EntryList.ts';
import { SHOWN_AT_A_TIME, ShowMore } from '../entries/ShowMore.tsx';
import { useShownCount } from '../entries/useShownCount.ts';
import { WholeText } from '../entries/WholeText.tsx';
import { useRestoredState } from '../useRestoredState.ts';

const DRAWN_FIRST = 5;

const Line = styled('li')(({ theme: { vars } }) => ({
  padding: '3px 14px',
  borderTop: `2px solid ${vars.palette.primary.main}`,
  color: vars.palette.primary.main,
  fontSize: '0.75rem',
  fontWeight: 600,
  '&::before': { content: '"↑ " / ""' },
}));

interface StreamProps {
  entries: Entry[];
  /** How many of them came since the last visit. */
  newCount: number | undefined;
}

export function Stream({ entries, newCount }: StreamProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const [shown, show] = useShownCount('stream');
  // The first few are painted before the rest, but Back needs them all, to scroll to its place.
  const hasBegun = useDeferredValue(true, useNavigationType() === NavigationType.Pop);
  const [deleting, setDeleting] = useState<Entry>();
  /** Where the focus last was, to go on from there once that entry is deleted, or after Back. */
  const [lastPlace, setLastPlace] = useRestoredState('stream.place', () => 0);

  const items = (): HTMLElement[] => [...(list.current?.querySelectorAll<HTMLElement>('.entry') ?? [])];
  const focusedPlace = (): number => items().findIndex((item) => item.contains(document.activeElement));

  function move(step: 1 | -1): void {
    const from = focusedPlace();
    const to = from < 0 ? lastPlace : from + step;
    if (to >= shown && to < entries.length) flushSync(() => show(shown + SHOWN_AT_A_TIME));
    items()[Math.min(to, entries.length - 1)]?.focus();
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
        {entries.slice(0, hasBegun ? shown : DRAWN_FIRST).map((entry, place) => (
          <Fragment key={entry.key}>
            <EntryItem
              entry={entry}
              tabIndex={-1}
              onFocus={() => setLastPlace(place)}
              action={
                isPost(entry) && (
                  <IconButton
                    size="small"
                    aria-label={`Delete ${entry.declaration.nameOf(entry.row)}`}
                    onClick={() => setDeleting(entry)}
                  >
                    <DeleteIcon fontSize="small" />
                  </IconButton>
                )
              }
            >
              <WholeText entry={entry} />
            </EntryItem>
            {place + 1 === newCount && <Line>New since you last looked</Line>}
          </Fragment>
        ))}
      </EntryList>
      <ShowMore shown={shown} total={entries.length} onShow={show} />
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
