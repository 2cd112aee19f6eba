import type { HostStatus } from './HostStatus.ts';
import { createHttp, type HttpOptions } from './http.ts';
import { withJournal, type JournalCalls } from './journal/withJournal.ts';
import { createReads, type Reads } from './reads.ts';
import { createWrites, type Writes } from './writes.ts';

export interface CampusDataProvider extends Reads, Writes, JournalCalls {
  supportAbortSignal: true;
  hasJournal: boolean;
  hostStatus: HostStatus | undefined;
}

export function createDataProvider(options: HttpOptions = {}): CampusDataProvider {
  const http = createHttp(options);
  const { hasJournal = false, hostStatus } = options;
  const reads = createReads(http);
  const platform = { ...reads, ...createWrites(http, reads, options) };
  return { ...withJournal(platform, options), supportAbortSignal: true, hasJournal, hostStatus };
}
