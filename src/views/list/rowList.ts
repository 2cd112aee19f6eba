import { ListContext, useListContext, type ListControllerResult } from 'ra-core';
import { use } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import type { FilterField } from '../../fields/filters.ts';
import type { Declaration } from '../../resources/declaration.ts';
import type { LongRead, ReadControls } from '../reads/LongRead.ts';
import { type ListParams } from './params.ts';
import { type ChangeParams } from './useListParams.ts';
import { type Page } from './usePage.ts';
import { type Selection } from './useSelection.ts';

/** What a list knows beyond react-admin's `ListContext`. Read `useListContext` wherever that is enough. */
export interface RowList extends Page {
  declaration: Declaration;
  columns: Field[];
  filters: FilterField[];
  params: ListParams;
  changeParams: ChangeParams;
  /** Names the set of matching rows. Work that is keyed by it ends when the search or a filter changes. */
  scope: string;
  selection: Selection;
  /** For reads of many pages. The list draws their progress. */
  reader: LongRead;
  /** Every matching row, fresh from the server and in the order shown. */
  readMatching: (controls?: ReadControls) => Promise<Row[]>;
  /** Selects the rows that `read` gives, by default all that match. Undefined if that was cancelled or failed. */
  selectAll: (read?: (controls: ReadControls) => Promise<Row[]>) => Promise<Row[] | undefined>;
}

export const useRowList = (): RowList =>
  (useListContext() as ListControllerResult & { rowList: RowList }).rowList;

/** The list that a drawer or dialog is open over. A resource that has a list page of its own has none. */
export const useListUnder = (): RowList | undefined =>
  (use(ListContext) as { rowList?: RowList } | null)?.rowList;
