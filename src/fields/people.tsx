import { fullName, type Person } from '../dataProvider/records.ts';
import type { Field } from './field.ts';
import { computed } from './text.tsx';

/** The name of a record that is itself a person. */
export const personName = (): Field<Pick<Person, 'firstName' | 'lastName'>> =>
  computed('name', 'Name', fullName, 3.5);

/** Who posted a record. Some records also carry the author's name as plain text. */
export function author(label: string): Field<{ createdBy: Person; name?: string }> {
  const nameOf = ({ name, createdBy }: { createdBy: Person; name?: string }): string =>
    name || fullName(createdBy) || createdBy.email;
  return {
    ...computed('createdBy', label, nameOf),
    author: ({ createdBy }) => createdBy,
    detail: (item) => (
      <>
        <div>{nameOf(item)}</div>
        {item.createdBy.email !== nameOf(item) && <div>{item.createdBy.email}</div>}
      </>
    ),
  };
}

export const isIdentified = (who: Person): boolean => who.id !== '' || who.email !== '';

/** Names are never compared: two people can share one. */
export const isSamePerson = (one: Person, other: Person): boolean =>
  one.id !== '' && other.id !== ''
    ? one.id === other.id
    : one.email !== '' && one.email.toLowerCase() === other.email.toLowerCase();
