import type { SxProps } from '@mui/material';
import type { ReactElement } from 'react';
import { messageOf } from '../../dataProvider/errors.ts';
import { MAX_ROWS, TooManyRowsError } from '../../dataProvider/readAll.ts';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { grouped } from '../../i18n/index.ts';
import { counted, shorten } from '../../ui/words.ts';
import type { Corpus, Shelf } from './core/Corpus.ts';
import type { Reading } from './useReading.ts';

function describeFailure({ declaration: { label }, error, isRead }: Shelf): string {
  if (error instanceof TooManyRowsError) {
    return `${label} was not read: it has more than ${grouped(MAX_ROWS)} rows. Use that list’s own search.`;
  }
  return `Could not read ${label}${isRead ? ' again' : ''}. ${shorten(messageOf(error), 200)}`;
}

/** Says what was not read, so that a gap is never taken for an answer. */
export function Gaps({ reading, sx }: { reading: Reading; sx?: SxProps }): ReactElement {
  const { corpus, shelves } = reading;
  const failed = shelves.filter(({ error }) => error);
  const retry = (): void =>
    void corpus.read((list) => failed.some(({ declaration }) => declaration === list), 0);
  const canRetry = failed.some(({ error }) => !(error instanceof TooManyRowsError));
  return (
    <>
      {failed.length > 0 && (
        <Notice actions={canRetry && <NoticeButton onClick={retry}>Retry</NoticeButton>} sx={sx}>
          {failed.map((shelf) => (
            <div key={shelf.declaration.name}>{describeFailure(shelf)}</div>
          ))}
        </Notice>
      )}
      {shelves
        .filter(({ withUnreadReplies }) => withUnreadReplies.length > 0)
        .map((shelf) => (
          <UnreadReplies key={shelf.declaration.name} corpus={corpus} shelf={shelf} sx={sx} />
        ))}
    </>
  );
}

function UnreadReplies({ corpus, shelf, sx }: { corpus: Corpus; shelf: Shelf; sx?: SxProps }): ReactElement {
  const { declaration, withUnreadReplies, replyProgress, replyError } = shelf;
  if (replyProgress) {
    const stop = <NoticeButton onClick={() => corpus.stopReadingReplies()}>Stop</NoticeButton>;
    return (
      <Notice tone="gray" role="none" actions={stop} sx={sx}>
        {`Reading replies in ${declaration.label}: ${grouped(replyProgress.read)} of ${counted(replyProgress.total, declaration.noun)}`}
      </Notice>
    );
  }
  const read = <NoticeButton onClick={() => void corpus.readReplies(declaration)}>Read replies</NoticeButton>;
  return (
    <Notice tone={replyError ? 'red' : 'yellow'} role={replyError ? 'alert' : 'none'} actions={read} sx={sx}>
      {`Replies to ${counted(withUnreadReplies.length, declaration.noun)} in ${declaration.label} are not read. `}
      {replyError
        ? shorten(messageOf(replyError), 200)
        : `They need a call for each ${declaration.noun.one}.`}
    </Notice>
  );
}
