import { createHttp, type HttpOptions } from './http.ts';
import { createReads, type Reads } from './reads.ts';
import { createWrites, type Writes } from './writes.ts';

export interface CampusDataProvider extends Reads, Writes {
  supportAbortSignal: true;
  hasJournal: boolean;
}

export function createDataProvider(options: HttpOptions = {}): CampusDataProvider {
  const http = createHttp(options);
  const { hasJournal = false } = options;
  return { ...createReads(http), ...createWrites(http), supportAbortSignal: true, hasJournal };
}
