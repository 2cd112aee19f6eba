import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { PersonLink } from '../../../fields/PersonLink.tsx';
import { foldText } from '../../../text/foldText.ts';
import { PlainLink } from '../../../ui/PlainLink.tsx';
import { titleOf, type Entry } from '../core/entry.ts';
import type { Term } from '../core/terms.ts';
import { dateOf } from './dateOf.ts';
import { EntryThumbnail } from './EntryThumbnail.tsx';
import { Marked } from './Marked.tsx';
import { useEntryLink } from './useEntryLink.ts';

const TITLE_LENGTH = 120;
const DOT = '\u00a0· ';
const NO_TERMS: Term[] = [];

interface EntryItemProps extends ComponentProps<'li'> {
  entry: Entry;
  terms?: Term[];
  /** Before it: a box to tick, or room for one. */
  tick?: ReactNode;
  action?: ReactNode;
  /** On their own page. */
  hidesAuthor?: boolean;
}

/** What it is, who wrote it and when, with the text that the screen gives as its children. */
export function EntryItem({
  entry,
  terms = NO_TERMS,
  tick,
  action,
  hidesAuthor,
  children,
  ...props
}: EntryItemProps): ReactElement {
  const { declaration, row, reply, author, authorName, createdAt } = entry;
  const { label, nameOf, fields } = declaration;
  const linkTo = useEntryLink();
  const status = reply ? undefined : fields.find(({ source }) => source === 'status');
  const email = author?.email ?? '';
  const isEmailMatched =
    email !== authorName &&
    terms.some(({ needle }) => !foldText(authorName).includes(needle) && foldText(email).includes(needle));

  return (
    <li className="entry" {...props}>
      {tick !== undefined && <label className="tick">{tick}</label>}
      <EntryThumbnail entry={entry} />
      <div className="words">
        {reply && <span className="label">Reply in </span>}
        <PlainLink className="title" dir="auto" {...linkTo(entry)}>
          <Marked text={titleOf(entry) || nameOf(row)} terms={terms} length={TITLE_LENGTH} />
        </PlainLink>{' '}
        <span className="facts">
          <span>{label}</span>
          {!hidesAuthor && author && (authorName || author.id) && (
            <>
              {DOT}
              <PersonLink person={author}>
                <Marked text={authorName || 'Unnamed author'} terms={terms} length={TITLE_LENGTH} />
              </PersonLink>
            </>
          )}
          {isEmailMatched && (
            <>
              {DOT}
              <bdi>
                <Marked text={email} terms={terms} length={TITLE_LENGTH} />
              </bdi>
            </>
          )}
          {createdAt && (
            <>
              {DOT}
              <time dateTime={createdAt}>{dateOf(entry)}</time>
            </>
          )}
          {status?.text(row) && (
            <>
              {DOT}
              {status.cell?.(row) ?? status.text(row)}
            </>
          )}
        </span>
        {children}
      </div>
      {action}
    </li>
  );
}
