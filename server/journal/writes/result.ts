import { isGatewayStatus } from '../../../src/dataProvider/errors.ts';
import { phrase, wordsIn } from '../../../src/dataProvider/messages.ts';
import type { PlatformReply } from '../../http/platform.ts';
import { idOf, readReply } from '../fields.ts';
import type { Intent, Result } from '../store/recording.ts';

const MAX_MESSAGE_LENGTH = 500;

/** Reads the platform's answer as the console does, so that the two agree on what happened. */
export function toResult({ action }: Intent, reply: PlatformReply): Result {
  const { status, body } = reply;
  const isOk = status < 300;
  const answer = isOk && body.length === 0 ? {} : readReply(reply);
  if (isOk && answer && answer.success !== false) {
    const createdId =
      action === 'create' ? [...Object.values(answer), answer].map(idOf).find(Boolean) : undefined;
    return { outcome: 'done', createdId };
  }

  // A gateway's error says nothing of what the API behind it has done.
  const isUnknown = isOk ? !answer : isGatewayStatus(status) || (status > 500 && !answer);
  const words = wordsIn(answer) ?? phrase('journal.answered', { status });
  return {
    outcome: isUnknown ? 'unknown' : 'refused',
    words: typeof words === 'string' ? words.slice(0, MAX_MESSAGE_LENGTH) : words,
    isFault: status >= 500,
  };
}
