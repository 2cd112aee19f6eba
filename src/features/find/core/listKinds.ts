import {
  authorFieldOf,
  endpointOf,
  isByMembers,
  textFieldsOf as textSourcesOf,
} from '../../../dataProvider/endpoints.ts';
import type { Person, Row } from '../../../dataProvider/records.ts';
import type { Field } from '../../../fields/field.ts';
import type { Declaration } from '../../../resources/declaration.ts';

// What part each list plays here follows from the endpoint table, so a new resource needs no entry.

/** Members write its rows under their own name: posts and events, but neither reports nor the admins' own lists. */
export const isAuthored = ({ name }: Declaration): boolean => isByMembers(endpointOf(name));

export const holdsAccounts = ({ name }: Declaration): boolean => endpointOf(name).holdsAccounts === true;

/** Never the reports. */
export const tellsOfPeople = (list: Declaration): boolean => holdsAccounts(list) || isAuthored(list);

export const everyList = (): boolean => true;

export const noList = (): boolean => false;

/** The member who wrote a row, and the name that its list shows for them. */
export function bylineOf(list: Declaration, row: Row): { author: Person; shownName: string } | undefined {
  const source = isAuthored(list) && authorFieldOf(endpointOf(list.name));
  if (!source) return undefined;
  const shownName = list.fields.find((field) => field.source === source)?.text(row) ?? '';
  return { author: row[source] as Person, shownName };
}

const textFields = new WeakMap<Declaration, Field[]>();

/** The fields that show the table's text, as it is or put together, as a place is from two fields. */
export function textFieldsOf(list: Declaration): Field[] {
  let fields = textFields.get(list);
  if (!fields) {
    const endpoint = endpointOf(list.name);
    const sources = textSourcesOf(endpoint);
    fields = list.fields.filter(({ source, kind }) =>
      source in endpoint.fields ? sources.includes(source) : !kind,
    );
    textFields.set(list, fields);
  }
  return fields;
}
