import { fullName, type Person } from '../dataProvider/records.ts';
import { messageKey } from '../i18n/index.ts';
import { shorten } from '../ui/words.ts';
import { EmailText } from './EmailText.tsx';
import type { Field, FieldOptions } from './field.ts';
import { PersonLink } from './PersonLink.tsx';
import { referenceInput } from './reference.tsx';
import { computed } from './text.tsx';

/** The name of a record that is itself a person. */
export const personName = (): Field<Pick<Person, 'firstName' | 'lastName'>> =>
  computed('name', messageKey('fields.name'), fullName, 3.5);

interface AuthorOptions<Source, NameSource> extends FieldOptions {
  /** `createdBy` by default. */
  source?: Source;
  /** A field that has the author's name as plain text, which is shown when it is filled in. */
  nameSource?: NameSource;
  /** The resource that the form offers to choose the author from. */
  chosenFrom?: string;
}

/** Who posted a record. */
export function author<Source extends string = 'createdBy', NameSource extends string = never>(
  label: string,
  options: AuthorOptions<Source, NameSource> = {},
): Field<Record<NoInfer<Source>, Person> & Record<NoInfer<NameSource>, string>> {
  type Item = Record<Source, Person> & Record<NameSource, string>;
  const { source = 'createdBy' as Source, nameSource, chosenFrom, width } = options;
  const personOf = (item: Record<Source, Person>): Person => item[source];
  const nameOf = (item: Item): string =>
    (nameSource && item[nameSource]) || fullName(personOf(item)) || personOf(item).email;
  return {
    ...computed(source, label, nameOf, width),
    author: personOf,
    cell: (item) => <PersonLink person={personOf(item)}>{shorten(nameOf(item))}</PersonLink>,
    detail(item) {
      const { email } = personOf(item);
      return (
        <>
          <PersonLink person={personOf(item)}>{nameOf(item)}</PersonLink>{' '}
          {email && email !== nameOf(item) && <EmailText className="secondary" email={email} />}
        </>
      );
    },
    input: chosenFrom ? referenceInput(source, label, chosenFrom, options) : undefined,
  };
}

export const isIdentified = (who: Person): boolean => who.id !== '' || who.email !== '';

/** Names are never compared: two people can share one. */
export const isSamePerson = (one: Person, other: Person): boolean =>
  one.id !== '' && other.id !== ''
    ? one.id === other.id
    : one.email !== '' && one.email.toLowerCase() === other.email.toLowerCase();
