import type { Progress } from '../../dataProvider/readAll.ts';
import type { Row } from '../../dataProvider/records.ts';

/** The rows of the page in view, whether the server or the console has cut that page. */
export interface RowSource {
  /** Only ever the rows of what was asked last. Undefined until they are there. */
  rows: Row[] | undefined;
  /** While the next rows load, these are still the last ones' figures, so that the pager stays put. */
  paging: { total: number; totalPages: number } | undefined;
  error: Error | null;
  isFetching: boolean;
  progress?: Progress | undefined;
  refetch: () => void;
}
