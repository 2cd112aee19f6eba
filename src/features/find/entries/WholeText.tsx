import { Link } from '@mui/material';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { useIsPrinting } from '../../../hooks/useIsPrinting.ts';
import type { Field } from '../../../fields/field.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import { textsOf, type Entry, type LabelledText } from '../core/entry.ts';

const SHOWN_AT_FIRST = 700;
const FACT_LENGTH = 200;

/**
 * What its author wrote besides the title and the prose, such as a price or a number to call. The heading that it
 * is filed under and its count of replies are left to its drawer, and the entry's head has said when it was posted.
 */
function factsOf(
  { declaration, row, reply }: Entry,
  texts: LabelledText[],
): { label: string; value: ReactNode }[] {
  const { fields, filters, related } = declaration;
  const isFiling = ({ source }: Field): boolean =>
    filters.some((filter) => filter.source === source) ||
    related.some(({ countedBy }) => countedBy === source);
  const isFact = ({ source, kind, label }: Field): boolean =>
    kind === 'number' || kind === 'date'
      ? source !== 'createdAt'
      : texts.some((text) => text.label === label && !text.isLong);
  return fields
    .filter((field) => !reply && isFact(field) && !isFiling(field) && field.text(row) !== '')
    .map(({ label, kind, text, detail }) => ({
      label,
      value: kind === 'date' && detail ? detail(row) : shorten(text(row), FACT_LENGTH),
    }));
}

/** An entry's text, to be read in place. */
export function WholeText({ entry }: { entry: Entry }): ReactElement {
  const translate = useTranslate();
  const [isUncut, setUncut] = useState(false);
  const isPrinting = useIsPrinting();
  const texts = textsOf(entry);
  const prose = texts.flatMap(({ text, isLong }) => (isLong ? text : [])).join('\n');
  const facts = factsOf(entry, texts);
  return (
    <>
      {prose && (
        <p dir="auto" className={entry.reply ? 'whole reply' : 'whole'}>
          {isUncut || isPrinting ? prose : shorten(prose, SHOWN_AT_FIRST)}{' '}
          {!isPrinting && prose.length > SHOWN_AT_FIRST && (
            <Link component="button" aria-expanded={isUncut} onClick={() => setUncut(!isUncut)}>
              {translate(isUncut ? 'find.showLess' : 'find.readOn')}
            </Link>
          )}
        </p>
      )}
      {facts.length > 0 && (
        <p className="facts">
          {facts.map(({ label, value }) => (
            <Fragment key={label}>
              <span>
                {translate.declared(label)}: <bdi>{value}</bdi>
              </span>{' '}
            </Fragment>
          ))}
        </p>
      )}
    </>
  );
}
