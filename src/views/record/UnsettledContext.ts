import { createContext } from 'react';
import type { Decision } from '../../dataProvider/records.ts';

/** What the admin has just decided of a record in the queue, until the platform has it. */
export const UnsettledContext = createContext<(resource: string, id: string) => Decision | undefined>(
  () => undefined,
);
