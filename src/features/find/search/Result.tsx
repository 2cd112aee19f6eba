import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import type { Term } from '../../../text/terms.ts';
import type { Entry } from '../core/entry.ts';
import { passagesOf } from '../core/passage.ts';
import { EntryItem } from '../entries/EntryItem.tsx';
import { Marked } from '../entries/Marked.tsx';
import { Tick } from '../entries/ticks.tsx';

const PASSAGE_LENGTH = 180;

interface ResultProps {
  entry: Entry;
  among: Entry[];
  terms: Term[];
  isTicked: boolean;
  /** Absent when none of the results can be selected. */
  onToggle: ((entry: Entry) => void) | undefined;
}

/** An entry, with the passages that made it match. */
export const Result = memo(function Result({
  entry,
  among,
  terms,
  isTicked,
  onToggle,
}: ResultProps): ReactElement {
  const translate = useTranslate();
  // A thread that matches only in a reply is someone else's post, but may be ticked by hand.
  return (
    <EntryItem
      entry={entry}
      among={among}
      terms={terms}
      tick={onToggle && entry.isInPost && <Tick entry={entry} isTicked={isTicked} onToggle={onToggle} />}
    >
      {passagesOf(entry, terms).map(({ label, text, isLong }) => (
        <p key={label} className={entry.reply && 'reply'}>
          {!isLong && <span className="label">{translate.declared(label)}: </span>}
          <bdi>
            <Marked text={text} terms={terms} length={PASSAGE_LENGTH} />
          </bdi>
        </p>
      ))}
    </EntryItem>
  );
});
