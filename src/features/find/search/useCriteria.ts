import { useEvent } from 'ra-core';
import { useSearchParams } from 'react-router';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useDebouncedText } from '../../../hooks/useDebouncedText.ts';
import { resourcesOf } from '../../../resources/index.ts';
import { MAX_QUERY_LENGTH } from '../../../text/terms.ts';

const ADDRESS_DELAY_MS = 300;
const DAY = /^\d{4}-\d\d-\d\d$/;

export interface Criteria {
  q: string;
  /** The name of the one list to search. */
  list: string;
  /** Days, as YYYY-MM-DD. */
  from: string;
  to: string;
  /** Set while `q` is a lead. */
  lead: string;
}

function parse(query: string, listNames: string[]): Criteria {
  const { q = '', list = '', from = '', to = '', lead } = Object.fromEntries(new URLSearchParams(query));
  return {
    q: q.slice(0, MAX_QUERY_LENGTH),
    list: listNames.includes(list) ? list : '',
    from: DAY.test(from) ? from : '',
    to: DAY.test(to) ? to : '',
    lead: lead ? '1' : '',
  };
}

/** What the address says. A change counts at once, and the address follows when typing stops. */
export function useCriteria(): [Criteria, (changes: Partial<Criteria>) => void] {
  const [params, setParams] = useSearchParams();
  const [query, setQuery] = useDebouncedText(
    params.toString(),
    (next) => setParams(next, { replace: true }),
    ADDRESS_DELAY_MS,
  );
  const criteria = parse(
    query,
    resourcesOf(useAdmin().role).map(({ name }) => name),
  );
  const change = useEvent((changes: Partial<Criteria>) =>
    setQuery(
      new URLSearchParams(
        Object.entries({ ...criteria, ...changes }).filter(([, value]) => value),
      ).toString(),
    ),
  );
  return [criteria, change];
}
