import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { PersonLink } from '../../../fields/PersonLink.tsx';
import { useTranslate } from '../../../i18n/index.ts';
import { foldText } from '../../../text/foldText.ts';
import type { Term } from '../../../text/terms.ts';
import { Thumbnail } from '../../../ui/Picture.tsx';
import { PlainLink } from '../../../ui/PlainLink.tsx';
import { useResultLink } from '../../../views/record/results.ts';
import { dateOf, titleOf, type Entry } from '../core/entry.ts';
import { Marked } from './Marked.tsx';

const TITLE_LENGTH = 120;
const THUMBNAIL_SIZE = 36;
const DOT = '\u00a0· ';
const NO_TERMS: Term[] = [];

interface EntryItemProps extends ComponentProps<'li'> {
  entry: Entry;
  /** What Next and Previous step through, once it is open. */
  among: Entry[];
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
  among,
  terms = NO_TERMS,
  tick,
  action,
  hidesAuthor,
  children,
  ...props
}: EntryItemProps): ReactElement {
  const { declaration, row, reply, author, authorName, createdAt } = entry;
  const { label, nameOf, fields, picture, isPerson, icon: Icon } = declaration;
  const translate = useTranslate();
  const linkTo = useResultLink();
  const status = reply ? undefined : fields.find(({ source }) => source === 'status');
  const email = author?.email ?? '';
  const isEmailMatched =
    email !== authorName && terms.some(({ isIn }) => !isIn(foldText(authorName)) && isIn(foldText(email)));

  return (
    <li className="entry" {...props}>
      {tick !== undefined && <label className="tick">{tick}</label>}
      <Thumbnail
        src={(!reply && picture?.(row)) || null}
        personName={isPerson ? nameOf(row) : undefined}
        fallback={<Icon fontSize="small" />}
        size={THUMBNAIL_SIZE}
      />
      <div className="words">
        {reply && <span className="label">{translate('find.replyIn')} </span>}
        <PlainLink className="title" dir="auto" {...linkTo(entry, { items: among })}>
          <Marked text={titleOf(entry) || nameOf(row)} terms={terms} length={TITLE_LENGTH} />
        </PlainLink>{' '}
        <span className="facts">
          <span>{translate.declared(label)}</span>
          {!hidesAuthor && author && (authorName || author.id) && (
            <>
              {DOT}
              <PersonLink person={author}>
                <Marked text={authorName || translate('find.unnamed')} terms={terms} length={TITLE_LENGTH} />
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
