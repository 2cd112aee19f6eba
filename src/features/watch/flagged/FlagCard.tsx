import { Box, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { Flag, MarkedText } from '../../../dataProvider/journal/flags.ts';
import { fullName } from '../../../dataProvider/records.ts';
import { text } from '../../../dataProvider/values.ts';
import { PersonLink } from '../../../fields/PersonLink.tsx';
import { useTranslate } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { declarationOf } from '../../../resources/index.ts';
import { replyKey } from '../../../resources/replies.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { TextLink } from '../../../ui/controls.tsx';
import { formatInstant } from '../../../ui/dates.ts';
import { Notice } from '../../../ui/Notice.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { toneStyle } from '../../../ui/tone.ts';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import { captionOf } from '../../../views/writes/words.ts';

export const listOf = ({ resource }: Flag): Declaration => declarationOf(resource) as Declaration;

export const nameOf = (flag: Flag): string => listOf(flag).nameOf(flag.copy.post);

function Marked({ text, marks }: MarkedText): ReactElement {
  const pieces = marks.flatMap(([start, end], index) => [
    text.slice(marks[index - 1]?.[1] ?? 0, start),
    <Box key={start} component="mark" style={toneStyle('yellow')} sx={{ fontWeight: 'bold' }}>
      {text.slice(start, end)}
    </Box>,
  ]);
  return (
    <>
      {pieces}
      {text.slice(marks.at(-1)?.[1] ?? 0)}
    </>
  );
}

export function FlagCard({ flag }: { flag: Flag }): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  const { copy, author, texts, entries, isUrgent, fate } = flag;
  const { post, reply } = copy;
  const declaration = listOf(flag);
  const name = nameOf(flag);
  const title = reply ? undefined : texts.find((one) => one.text === name);
  const fieldOf = (source: string): Declaration['fields'][number] | undefined =>
    declaration.fields.find((field) => field.source === source);
  const body = texts.filter((one) => one !== title && (one.marks.length > 0 || fieldOf(one.source)?.isLong));
  const postedAt = text((reply ?? post).createdAt);
  const isEvent = !declaration.can.delete;

  return (
    <Box
      component="article"
      aria-labelledby={titleId}
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2, overflowWrap: 'anywhere' }}
    >
      <div>
        <Typography variant="body2" color="textSecondary">
          {isUrgent && <Badge tone="red">{translate('common.urgent')}</Badge>}{' '}
          {reply ? translate('flags.replyIn') : captionOf(declaration)}
        </Typography>
        <Typography id={titleId} variant="h2" dir="auto" sx={{ my: 0.5 }}>
          {title ? <Marked {...title} /> : name}
        </Typography>
        <Typography color="textSecondary">
          <PersonLink person={author}>
            {fullName(author) || reply?.author || author.email || translate('flags.unnamed')}
          </PersonLink>
          {postedAt && ` · ${formatInstant(postedAt)}`}
        </Typography>
      </div>
      {fate && (
        <Notice tone="yellow">
          {translate(fate === 'gone' && isEvent ? 'flags.unlisted' : `flags.${fate}`)}
        </Notice>
      )}
      {body.map((one) => {
        const label = fieldOf(one.source)?.label;
        return (
          <div key={one.source}>
            {label && <Typography variant="h3">{translate.declared(label)}</Typography>}
            <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap' }}>
              <Marked {...one} />
            </Typography>
          </div>
        );
      })}
      <Box sx={wrappingRow}>
        <Typography variant="body2" color="textSecondary">
          {translate('flags.matches')}
        </Typography>
        {entries.map((entry) => (
          <Badge key={entry.id} dir="auto" tone={entry.isUrgent ? 'red' : 'gray'}>
            {entry.text}
          </Badge>
        ))}
      </Box>
      {fate !== 'gone' && (reply ?? isEvent) && (
        <Typography variant="body2" color="textSecondary">
          {translate(reply ? 'flags.wholeThread' : 'flags.eventStays')}
        </Typography>
      )}
      <Slot name="flagSections" with={{ flag }} />
      <Box sx={{ ...wrappingRow, columnGap: 2 }}>
        <Slot
          name="caseButton"
          with={{ declaration, row: post, reply: reply ?? undefined, flag: flag.id, isUrgent: flag.isUrgent }}
        />
        {fate !== 'gone' && (
          <TextLink
            component={Link}
            to={recordPath(declaration, post.id) + (reply ? `#${replyKey(reply)}` : '')}
            state={CLOSES_BACK}
          >
            {translate('flags.open')}
          </TextLink>
        )}
      </Box>
    </Box>
  );
}
