import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { instant } from '../../../fields/dates.tsx';
import type { ExportProps } from '../../../views/slots/feature.ts';
import { actionLabel, adminName, describeSide, listLabel, OUTCOME_WORDS, recordName } from '../entryWords.ts';

export const entryColumns: ExportProps<Entry>['fields'] = [
  instant('at', 'When'),
  { label: 'Admin', text: ({ admin }) => adminName(admin) },
  { label: 'Admin’s email', text: ({ admin }) => admin.email },
  { label: 'Action', text: actionLabel },
  { label: 'List', text: ({ resource }) => listLabel(resource) },
  { label: 'Record', text: recordName },
  { label: 'Record id', text: ({ recordId }) => recordId },
  { label: 'Was', text: (entry) => describeSide(entry, 'before') },
  { label: 'Became', text: (entry) => describeSide(entry, 'after') },
  { label: 'Outcome', text: ({ outcome, message }) => OUTCOME_WORDS[outcome] + (message && `: ${message}`) },
  { label: 'Reason', text: ({ reason }) => reason },
  { label: 'Job', text: ({ job }) => job.label },
];
