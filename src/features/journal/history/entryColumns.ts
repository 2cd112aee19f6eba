import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { instant } from '../../../fields/dates.tsx';
import { jobTitle } from '../../../jobs/jobTitle.ts';
import type { ExportProps } from '../../../views/slots/feature.ts';
import { messageKey } from '../../../i18n/index.ts';
import {
  actionLabel,
  adminName,
  describeSide,
  labelled,
  listLabel,
  outcomeLabel,
  recordName,
  whyRefused,
} from '../../../timeline/entryWords.ts';

export const entryColumns: ExportProps<Entry>['fields'] = [
  instant('at', messageKey('journal.facts.when')),
  { label: messageKey('journal.facts.admin'), text: ({ admin }) => adminName(admin) },
  { label: messageKey('journal.facts.adminEmail'), text: ({ admin }) => admin.email },
  { label: messageKey('journal.facts.action'), text: actionLabel },
  { label: messageKey('journal.facts.list'), text: ({ resource }) => listLabel(resource) },
  { label: messageKey('journal.facts.record'), text: recordName },
  { label: messageKey('journal.facts.reference'), text: ({ recordId }) => recordId },
  { label: messageKey('journal.facts.was'), text: (entry) => describeSide(entry, 'before') },
  {
    label: messageKey('journal.facts.became'),
    text: (entry) => (entry.outcome === 'done' ? describeSide(entry, 'after') : ''),
  },
  {
    label: messageKey('journal.facts.outcome'),
    text: (entry) =>
      entry.message ? labelled(outcomeLabel(entry.outcome), whyRefused(entry)) : outcomeLabel(entry.outcome),
  },
  { label: messageKey('journal.facts.reason'), text: ({ reason }) => reason },
  { label: messageKey('journal.facts.job'), text: ({ job }) => jobTitle(job) },
  {
    label: messageKey('journal.facts.askedFor'),
    text: (entry) => (entry.outcome === 'done' ? '' : describeSide(entry, 'after')),
  },
  { label: messageKey('journal.facts.personEmail'), text: ({ author }) => author.email },
];
