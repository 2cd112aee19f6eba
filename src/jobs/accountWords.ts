import { grouped } from '../i18n/index.ts';
import type { Account } from './JobRun.ts';

export function timeLeft({ phase, pausedForSeconds, secondsLeft }: Account): string {
  if (phase === 'stopping') return 'Stopping…';
  if (pausedForSeconds > 0) return 'Paused';
  if (phase === 'checking' || secondsLeft === undefined) return 'Starting…';
  // Rounded up in steps, so that the figure does not jitter.
  return secondsLeft > 55
    ? `${Math.ceil(secondsLeft / 60)} min left`
    : `${Math.ceil(secondsLeft / 5 || 1) * 5} s left`;
}

export function progressWords({ phase, total, notTried, pausedForSeconds }: Account): string {
  if (pausedForSeconds > 0 && phase !== 'stopping')
    return `Paused: the server asked to slow down. Going on in ${pausedForSeconds} s.`;
  return phase === 'checking' ? 'Checking the rows…' : `${grouped(total - notTried)} of ${grouped(total)}`;
}

export function summary({ done, failures, notTried, skipped }: Account): string {
  const counts = `${grouped(done)} done, ${grouped(failures.length)} failed, ${grouped(notTried)} not tried`;
  return skipped > 0 ? `${counts}, ${grouped(skipped)} skipped (changed meanwhile)` : counts;
}

export const hasTrouble = ({ phase, failures, notTried }: Account): boolean =>
  failures.length > 0 || (phase === 'ended' && notTried > 0);
