import { ListContext } from 'ra-core';
import { use } from 'react';
import type { RowList } from '../list/RowListBase.tsx';

/** The list that a drawer or dialog is open over. A resource that has a list page of its own has none. */
export const useListUnder = (): RowList | undefined =>
  (use(ListContext) as { rowList?: RowList } | null)?.rowList;
