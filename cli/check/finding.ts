import { ApiError } from '../../src/providers.ts';

export type Verdict = 'works' | 'FAILS' | 'untested';

export interface Outcome {
  verdict: Verdict;
  detail: string;
}

export interface Finding extends Outcome {
  method: string;
  /** Under `/api`. */
  path: string;
}

export const works = (detail = ''): Outcome => ({ verdict: 'works', detail });
export const fails = (detail: string): Outcome => ({ verdict: 'FAILS', detail });
export const untested = (detail: string): Outcome => ({ verdict: 'untested', detail });

/** Runs one call's test. An error is that call's failure, and does not stop the others. */
export async function attempt(method: string, path: string, test: () => Promise<Outcome>): Promise<Finding> {
  return { method, path, ...(await test().catch((error: Error) => fails(explain(error)))) };
}

export function explain(error: Error): string {
  const hidesStatus = error instanceof ApiError && error.fault === 'refused' && error.reason !== undefined;
  return hidesStatus ? `${error.message} (HTTP ${error.status})` : error.message;
}
