import { useEvent } from 'ra-core';
import type { ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import type { Entry } from '../core/entry.ts';
import { useRestoredState } from '../useRestoredState.ts';

export interface Ticks {
  /** Those of the entries that are ticked. One that has been deleted since is no longer among them. */
  among: (entries: Entry[]) => Entry[];
  has: (entry: Entry) => boolean;
  toggle: (entry: Entry) => void;
  replace: (entries: Entry[]) => void;
}

const NONE: ReadonlySet<string> = new Set();

/** A selection of records and replies across lists. It is dropped when `scope` changes. */
export function useTicks(scope: string): Ticks {
  const [ticked, setTicked] = useRestoredState('ticks', () => ({ scope, keys: NONE }));
  if (ticked.scope !== scope) setTicked({ scope, keys: NONE });
  const { keys } = ticked;
  const has = ({ key }: Entry): boolean => keys.has(key);
  const toggle = useEvent(({ key }: Entry) => {
    const next = new Set(keys);
    if (!next.delete(key)) next.add(key);
    setTicked({ scope, keys: next });
  });
  return {
    has,
    among: (entries) => (keys.size > 0 ? entries.filter(has) : []),
    replace: (entries) => setTicked({ scope, keys: new Set(entries.map(({ key }) => key)) }),
    toggle,
  };
}

interface TickProps {
  entry: Entry;
  isTicked: boolean;
  onToggle: (entry: Entry) => void;
}

export function Tick({ entry, isTicked, onToggle }: TickProps): ReactElement {
  const translate = useTranslate();
  const name = entry.declaration.nameOf(entry.row);
  const author = shorten(entry.authorName) || translate('find.unnamed');
  return (
    <input
      type="checkbox"
      aria-label={translate(entry.reply ? 'find.selectByReply' : 'find.select', { name, author })}
      checked={isTicked}
      onChange={() => onToggle(entry)}
    />
  );
}
