import type { ReactElement } from 'react';
import type { ExportProps } from './feature.ts';
import { Slot } from './Slot.tsx';

/** Offers any rows as a file. It checks that the fields fit the rows, and then forgets their type. */
export function ExportSlot<Item extends object>(props: ExportProps<Item>): ReactElement {
  return <Slot name="export" with={props as unknown as ExportProps} />;
}
