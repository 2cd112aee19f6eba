import { createContext, type ComponentType } from 'react';
import type { Row } from '../dataProvider/records.ts';
import type { Field } from '../fields/field.ts';

export interface RelatedActionProps {
  title: string;
  fields: Field<object>[];
  rows: object[];
}

/** Where features plug into every list. Each reads the list from `useRowList`, and may render nothing. */
export interface Slots {
  /** Beside the heading. */
  actions: ComponentType[];
  /** Above the table, on lists with bulk actions. */
  bulkActionButtons: ComponentType[];
  /** At the foot of the drawer. */
  drawerActions: ComponentType<{ record: Row; onDone: () => void }>[];
  /** At the foot of a dialog of related rows that may be exported. */
  relatedActions: ComponentType<RelatedActionProps>[];
}

export const SlotsContext = createContext<Slots>({
  actions: [],
  bulkActionButtons: [],
  drawerActions: [],
  relatedActions: [],
});
