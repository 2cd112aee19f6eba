import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import { createdAt, dateRange, domain, select, text } from '../../fields/index.ts';
import { deferredPage } from '../../ui/deferredPage.tsx';
import { defineResource } from '../declaration.ts';
import { countAccounts, warnOfSplit } from './impact.ts';

export const universities = defineResource('universities', {
  label: 'Universities',
  noun: { one: 'university', many: 'universities' },
  icon: AccountBalanceIcon,
  recordRepresentation: ({ universityName, campus }) =>
    campus ? `${universityName} (${campus})` : universityName,
  fields: [
    text('universityName', 'University Name', {
      width: 3,
      required: 'University name is required',
      warnAmong: warnOfSplit,
    }),
    domain('emailDomain', 'Email Domain', {
      required: 'Email domain is required',
      ownedBy: 'universityName',
    }),
    text('campus', 'Campus', { required: 'Campus is required' }),
    createdAt('Added'),
  ],
  filters: [select('universityName', 'University'), select('campus', 'Campus'), ...dateRange()],
  texts: {
    subtitle: 'One row for each campus, so a university may be listed more than once.',
    search: 'Search by name or campus',
    deleteWarning: 'Its accounts, and all their posts, may be deleted with it.',
  },
  searchDelayMs: 400,
  uniqueBy: ['universityName', 'campus'],
  affectsOtherLists: true,
  deleteImpact: countAccounts,
  pages: { detail: deferredPage(async () => (await import('./UniversityDetail.tsx')).UniversityDetail) },
});
