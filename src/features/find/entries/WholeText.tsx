import { Link } from '@mui/material';
import { Fragment, useState, type ReactElement } from 'react';
import { useIsPrinting } from '../../../hooks/useIsPrinting.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import { textsOf, type Entry } from '../core/entry.ts';

const SHOWN_AT_FIRST = 700;
const FACT_LENGTH = 200;

/** Such as a price or the time of a ride. The entry's head has said when it was posted. */
const figuresOf = ({ declaration, row, reply }: Entry): { label: string; text: string }[] =>
  declaration.fields
    .filter(({ kind, source }) => !reply && (kind === 'number' || kind === 'date') && source !== 'createdAt')
    .map(({ label, text }) => ({ label, text: text(row) }))
    .filter(({ text }) => text !== '');

/** An entry's text, to be read in place. */
export function WholeText({ entry }: { entry: Entry }): ReactElement {
  const translate = useTranslate();
  const [isUncut, setUncut] = useState(false);
  const isPrinting = useIsPrinting();
  const texts = textsOf(entry);
  const prose = texts.flatMap(({ text, isLong }) => (isLong ? text : [])).join('\n');
  const facts = [...texts.filter(({ isLong }) => !isLong), ...figuresOf(entry)];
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
          {facts.map(({ label, text }) => (
            <Fragment key={label}>
              <span>
                {translate.declared(label)}: <bdi>{shorten(text, FACT_LENGTH)}</bdi>
              </span>{' '}
            </Fragment>
          ))}
        </p>
      )}
    </>
  );
}
