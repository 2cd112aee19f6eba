import type { ReactNode } from 'react';
import type { Person, Row } from '../dataProvider/records.ts';
import type { FieldInput, InputOptions } from './input.ts';

/** A value for a spreadsheet. Typed values carry their words too, for CSV. */
export type SheetCell =
  | string
  | number
  | { day: string; text: string }
  | { instant: Date; text: string }
  | { amount: number; text: string }
  | null;

/** One fact about a record, in every form that the console needs. `Item` is what the field reads from it. */
export interface Field<Item = Row> {
  source: string;
  label: string;
  /** Absent for a field that holds someone's own words. */
  kind?: 'number' | 'date' | 'choice';
  /** The words that the admin sees, or '' when the value is not known. */
  text: (item: Item) => string;
  /** How wide its column asks to be at most, in steps of 80px or as given. Absent when it is only in the drawer. */
  width?: number | `${number}px` | undefined;
  /** Defaults to the text. */
  cell?: (item: Item) => ReactNode;
  /** How the drawer shows it. Defaults to the cell. */
  detail?: (item: Item) => ReactNode;
  /** Defaults to the text. */
  sortValue?: (item: Item) => string | number | null;
  /** Defaults to the text. */
  sheetCell?: (item: Item) => SheetCell;
  /** Prose, which gets the drawer's whole width. */
  isLong?: boolean;
  /** A phone shows no labels, so it has a value only if that seems to explain itself. This settles it. */
  onPhone?: 'always' | 'first' | 'uncut' | 'never';
  /** A platform need not send it. A list whose rows all lack it leaves out its column and its filters. */
  mayBeAbsent?: boolean;
  /** Used if the resource's `create` or `update` call takes the field. */
  input?: FieldInput<Item> | undefined;
  /** Who posted the record. */
  author?: (item: Item) => Person;
}

export interface FieldOptions extends InputOptions {
  width?: Field['width'];
}

export type InputField = Field & { input: FieldInput };

export const columnsOf = <Item>(fields: Field<Item>[]): Field<Item>[] =>
  fields.filter(({ width }) => width !== undefined);

export const drawerOnly = <Item>(field: Field<Item>): Field<Item> => ({ ...field, width: undefined });

export const hasInput = (field: Field): field is InputField => field.input !== undefined;
