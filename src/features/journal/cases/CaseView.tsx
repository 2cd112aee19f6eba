import type { ReactElement } from 'react';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { declarationOf } from '../../../resources/index.ts';
import { RecordDetails } from '../../../views/record/RecordDetails.tsx';
import { CasePanel } from './CasePanel.tsx';

/** The report as the platform has it, and then its case. */
export function CaseView({ record }: { record: Row }): ReactElement {
  return (
    <>
      <RecordDetails declaration={declarationOf(REPORTS)!} record={record} />
      <CasePanel report={record} />
    </>
  );
}
