import { translate } from '../i18n/index.ts';
import type { JobStatus } from './JobRun.ts';

export function timeLeft({ phase, pausedForSeconds, secondsLeft }: JobStatus): string {
  if (phase === 'stopping') return translate('jobs.stopping');
  if (pausedForSeconds > 0) return translate('jobs.paused');
  if (phase === 'checking' || secondsLeft === undefined) return translate('jobs.starting');
  // Rounded up in steps, so that the figure does not jitter.
  return secondsLeft > 55
    ? translate('jobs.minutesLeft', { count: Math.ceil(secondsLeft / 60) })
    : translate('jobs.secondsLeft', { count: Math.ceil(secondsLeft / 5 || 1) * 5 });
}

export function progressWords({ phase, total, notTried, pausedForSeconds }: JobStatus): string {
  if (pausedForSeconds > 0 && phase !== 'stopping')
    return translate('jobs.pausedFor', { count: pausedForSeconds });
  return phase === 'checking'
    ? translate('jobs.checking')
    : translate('jobs.soFar', { count: total - notTried, total });
}

export function failedWords({ failures }: JobStatus): string {
  const unknown = failures.filter(({ isUnknown }) => isUnknown).length;
  const failed = translate('jobs.count.failed', { count: failures.length - unknown });
  return unknown > 0 ? `${failed}, ${translate('jobs.count.unknown', { count: unknown })}` : failed;
}

export function summary(status: JobStatus): string {
  const { done, notTried, skipped } = status;
  return [
    translate('jobs.count.done', { count: done }),
    failedWords(status),
    translate('jobs.count.notTried', { count: notTried }),
    ...(skipped > 0 ? [translate('jobs.count.skipped', { count: skipped })] : []),
  ].join(', ');
}

export const hasTrouble = ({ phase, failures, notTried }: JobStatus): boolean =>
  failures.length > 0 || (phase === 'ended' && notTried > 0);
