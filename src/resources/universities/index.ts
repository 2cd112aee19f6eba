import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import { createdAt, dateRange, domain, select, text } from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { deferredPage } from '../../ui/deferredPage.tsx';
import { defineResource } from '../declaration.ts';
import { countAccounts, warnOfSplit } from './impact.ts';

export const universities = defineResource('universities', {
  label: messageKey('resources.universities.label'),
  noun: { one: messageKey('resources.universities.one'), many: messageKey('resources.universities.many') },
  icon: AccountBalanceIcon,
  recordRepresentation: ({ universityName, campus }) =>
    campus ? `${universityName} (${campus})` : universityName,
  fields: [
    text('universityName', messageKey('resources.column.universityName'), {
      width: 3,
      required: messageKey('resources.required.universityName'),
      warnAmong: warnOfSplit,
    }),
    domain('emailDomain', messageKey('resources.column.emailDomain'), {
      required: messageKey('resources.required.emailDomain'),
      ownedBy: 'universityName',
    }),
    text('campus', messageKey('resources.column.campus'), {
      required: messageKey('resources.required.campus'),
    }),
    createdAt(messageKey('resources.column.added')),
  ],
  filters: [
    select('universityName', messageKey('resources.column.university')),
    select('campus', messageKey('resources.column.campus')),
    ...dateRange(),
  ],
  texts: {
    subtitle: messageKey('resources.universities.subtitle'),
    search: messageKey('resources.universities.search'),
    deleteWarning: messageKey('resources.universities.deleteWarning'),
  },
  searchDelayMs: 400,
  uniqueBy: ['universityName', 'campus'],
  affectsOtherLists: true,
  deleteImpact: countAccounts,
  pages: { detail: deferredPage(async () => (await import('./UniversityDetail.tsx')).UniversityDetail) },
});
