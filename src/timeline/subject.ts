import { sharedKeyOf } from '../dataProvider/rowKeys.ts';
import type { Person, Row } from '../dataProvider/records.ts';
import { text } from '../dataProvider/values.ts';
import type { Declaration } from '../resources/declaration.ts';

/** What a timeline is about. */
export interface Subject {
  resource: string;
  /** A new note is filed under the first. */
  ids: string[];
  /** The filter that finds its entries. Absent for what cannot be written to. */
  history?: Record<string, string | string[]>;
}

export const hasPersonPages = ({ isPerson, role }: Declaration): boolean =>
  isPerson === true && role === 'collegeAdmin';

/** Some posts name their author by email alone, so a person is looked for under both. */
export function personSubject({ id, email }: Pick<Person, 'id' | 'email'>): Subject {
  const ids = [id, email.toLowerCase()].filter(Boolean);
  return { resource: 'people', ids, history: { person: ids } };
}

export function recordSubject(list: Declaration, record: Row): Subject {
  const { name, can } = list;
  if (hasPersonPages(list)) return personSubject({ id: record.id, email: text(record.email) });
  const history = { resource: name, recordId: record.id };
  return {
    resource: name,
    ids: [sharedKeyOf(record.id)],
    ...(Object.values(can).includes(true) && { history }),
  };
}
