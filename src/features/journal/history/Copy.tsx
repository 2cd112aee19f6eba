import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { EntryWithCopy } from '../../../dataProvider/journal/copies.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { useTranslate } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { declarationOf } from '../../../resources/index.ts';
import { TextLink } from '../../../ui/controls.tsx';
import { recordPath } from '../../../views/record/addresses.ts';
import { RecordDetails } from '../../../views/record/RecordDetails.tsx';
import { Moment } from '../../../timeline/entryParts.tsx';

/** The record is gone, so nothing may be asked of the platform for it: its replies are those of the copy. */
const forCopy = (declaration: Declaration, { replies }: Row): Declaration => ({
  ...declaration,
  views: undefined,
  related: Array.isArray(replies)
    ? declaration.related.map((list) => ({
        ...list,
        isInRecord: false,
        load: () => Promise.resolve({ data: replies as object[] }),
      }))
    : [],
});

const ABSENT = { kept: 'common.loading', erased: 'journal.copy.erased', none: 'journal.copy.none' } as const;

function RepliesOfAccount({ replies = [] }: { replies: EntryWithCopy['replies'] }): ReactNode {
  const translate = useTranslate();
  if (replies.length === 0) return null;
  const title = translate('journal.copy.replies');
  return (
    <>
      <Typography variant="h3" sx={{ mt: 2 }}>
        {title}
      </Typography>
      <Box component="ul" aria-label={title} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {replies.map(({ resource, threadId, thread, replyText, createdAt }, index) => {
          const list = declarationOf(resource);
          const where = translate('journal.copy.inThread', { thread });
          return (
            <Box component="li" key={index} sx={{ mt: 1 }}>
              <Typography variant="body2" color="textSecondary">
                {list && threadId ? (
                  <TextLink component={Link} to={recordPath(list, threadId)}>
                    {where}
                  </TextLink>
                ) : (
                  where
                )}{' '}
                <Moment at={createdAt} />
              </Typography>
              <Typography dir="auto" sx={{ whiteSpace: 'pre-wrap' }}>
                {replyText}
              </Typography>
            </Box>
          );
        })}
      </Box>
    </>
  );
}

export function Copy({ entry, declaration }: { entry: EntryWithCopy; declaration: Declaration }): ReactNode {
  const translate = useTranslate();
  const { copy, copyState, outcome } = entry;
  if (outcome === 'refused' && !copyState) return null;
  return (
    <div>
      <Typography variant="h3" sx={{ mb: 1 }}>
        {translate('journal.copy.title')}
      </Typography>
      {copy ? (
        <Box
          sx={{
            mx: -1,
            px: 1,
            py: 1.5,
            borderRadius: 1.25,
            bgcolor: 'background.default',
          }}
        >
          <RecordDetails declaration={forCopy(declaration, copy)} record={copy} />
          <RepliesOfAccount replies={entry.replies} />
          {copy.replies === null && (
            <Typography variant="body2" color="textSecondary" sx={{ mt: 2 }}>
              {translate('journal.copy.noReplies')}
            </Typography>
          )}
        </Box>
      ) : (
        <Typography variant="body2" color="textSecondary">
          {translate(ABSENT[copyState ?? 'none'])}
        </Typography>
      )}
    </div>
  );
}
