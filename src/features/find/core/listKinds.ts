import type { Field } from '../../../fields/field.ts';
import type { Declaration } from '../../../resources/declaration.ts';

// What part each list plays here follows from its declaration, so a new resource needs no entry.

export const authorFieldOf = ({ fields }: Declaration): Field | undefined =>
  fields.find(({ author }) => author);

/** Members write its rows under their own name: posts and events, but neither reports nor the admins' own lists. */
export const isAuthored = (list: Declaration): boolean =>
  !list.can.create && authorFieldOf(list) !== undefined;

export const everyList = (): boolean => true;

export const noList = (): boolean => false;

export const holdsAccounts = (list: Declaration): boolean => list.isPerson === true;

/** Never the reports. */
export const tellsOfPeople = (list: Declaration): boolean => holdsAccounts(list) || isAuthored(list);

/** The fields that are words, but for the author's. */
export const textFieldsOf = ({ fields }: Declaration): Field[] =>
  fields.filter(({ author, kind }) => !author && !kind);
