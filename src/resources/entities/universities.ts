import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import { createdAt, dateRange, domain, select, text } from '../../fields/index.ts';
import { counted } from '../../ui/words.ts';
import { defineResource } from '../declaration.ts';

export const universities = defineResource('universities', {
  label: 'Universities',
  noun: { one: 'university', many: 'universities' },
  icon: AccountBalanceIcon,
  recordRepresentation: ({ universityName, campus }) =>
    campus ? `${universityName} (${campus})` : universityName,
  fields: [
    text('universityName', 'University Name', { width: 3, required: 'University name is required' }),
    domain('emailDomain', 'Email Domain', { required: 'Email domain is required' }),
    text('campus', 'Campus', { required: 'Campus is required' }),
    createdAt('Added'),
  ],
  filters: [select('universityName', 'University'), select('campus', 'Campus'), ...dateRange()],
  texts: { search: 'Search by name or campus' },
  searchDelayMs: 400,
  uniqueBy: ['universityName', 'campus'],
  hasDetailPage: true,
  hasBulkActions: false,
  async deleteImpact(api, { id }, signal) {
    const { stats } = (await api.getUniversityStats({ id, signal })).data;
    const students = counted(stats.totalStudents, { one: 'student', many: 'students' });
    const alumni = counted(stats.totalAlumni, { one: 'alumnus', many: 'alumni' });
    const admins = counted(stats.totalCollegeAdmins, { one: 'admin', many: 'admins' });
    return `It has ${students}, ${alumni} and ${admins}.`;
  },
});
