import type { SxProps } from '@mui/material';
import type { ReactElement } from 'react';
import { MAX_ROWS, TooManyRowsError } from '../../dataProvider/readAll.ts';
import { messageOf } from '../../i18n/errors.ts';
import { useTranslate, type Translate } from '../../i18n/index.ts';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { counted, shorten } from '../../ui/words.ts';
import type { Corpus, ListState } from './core/Corpus.ts';
import type { Reading } from './useReading.ts';

const reasonOf = (error: unknown): string => shorten(messageOf(error), 200);

function describeFailure({ declaration, error, readAt }: ListState, translate: Translate): string {
  const list = translate.declared(declaration.label);
  if (error instanceof TooManyRowsError) return translate('find.reading.tooLong', { list, most: MAX_ROWS });
  const key = readAt === undefined ? 'find.reading.failed' : 'find.reading.failedAgain';
  return translate(key, { list, reason: reasonOf(error) });
}

/** Says what was not read, so that a gap is never taken for an answer. */
export function Gaps({ reading: { corpus, lists }, sx }: { reading: Reading; sx?: SxProps }): ReactElement {
  const translate = useTranslate();
  const failed = lists.filter(({ error }) => error);
  const readFailed = (): void =>
    void corpus.read((list) => failed.some(({ declaration }) => declaration === list), 0);
  const retry = failed.some(({ error }) => !(error instanceof TooManyRowsError)) && (
    <NoticeButton onClick={readFailed}>{translate('common.retry')}</NoticeButton>
  );
  return (
    <>
      {failed.length > 0 && (
        <Notice actions={retry} sx={sx}>
          {failed.map((list) => (
            <div key={list.declaration.name}>{describeFailure(list, translate)}</div>
          ))}
        </Notice>
      )}
      {lists
        .filter(({ withUnreadReplies }) => withUnreadReplies.length > 0)
        .map((list) => (
          <UnreadReplies key={list.declaration.name} corpus={corpus} state={list} sx={sx} />
        ))}
    </>
  );
}

interface UnreadRepliesProps {
  corpus: Corpus;
  state: ListState;
  sx?: SxProps;
}

function UnreadReplies({ corpus, state, sx }: UnreadRepliesProps): ReactElement {
  const translate = useTranslate();
  const { declaration, withUnreadReplies, replyProgress, replyError } = state;
  const { label, noun } = declaration;
  const list = translate.declared(label);
  if (replyProgress) {
    const { read, total } = replyProgress;
    const stop = (
      <NoticeButton onClick={() => corpus.stopReadingReplies()}>
        {translate('find.reading.stop')}
      </NoticeButton>
    );
    return (
      <Notice tone="gray" role="none" actions={stop} sx={sx}>
        {translate('find.reading.replies', { list, read, posts: counted(total, noun) })}
      </Notice>
    );
  }
  const read = (
    <NoticeButton onClick={() => void corpus.readReplies(declaration)}>
      {translate('find.reading.readReplies')}
    </NoticeButton>
  );
  const reason = replyError
    ? reasonOf(replyError)
    : translate('find.reading.callEach', { noun: translate.declared(noun.one) });
  return (
    <Notice tone={replyError ? 'red' : 'yellow'} role={replyError ? 'alert' : 'none'} actions={read} sx={sx}>
      {translate('find.reading.unreadReplies', {
        list,
        posts: counted(withUnreadReplies.length, noun),
        reason,
      })}
    </Notice>
  );
}
