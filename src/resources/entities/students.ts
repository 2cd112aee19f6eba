import PeopleIcon from '@mui/icons-material/PeopleOutlined';
import { fullName } from '../../dataProvider/records.ts';
import {
  createdAt,
  dateRange,
  drawerOnly,
  email,
  longText,
  personName,
  select,
  status,
  statusFilter,
  text,
} from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';

export const students = defineResource('students', {
  label: 'Students',
  noun: { one: 'student', many: 'students' },
  icon: PeopleIcon,
  recordRepresentation: (student) => fullName(student) || student.email,
  picture: (student) => student.profilePicture,
  isPerson: true,
  fields: [
    personName(),
    email(),
    text('department', 'Department', { width: 3 }),
    text('year', 'Year', { width: '84px' }),
    createdAt('Signed Up'),
    status(),
    drawerOnly(longText('bio', 'Bio')),
  ],
  filters: [statusFilter(), select('department', 'Department'), select('year', 'Year'), ...dateRange()],
  texts: {
    search: 'Search by name or email',
    deleted: 'User deleted',
    deleteFailed: 'Error deleting student',
    deleteWarning:
      'A deleted student loses their account, profile and places in events. Their posts and replies may be deleted too, or stay with no author.',
  },
  affectsOtherLists: true,
  hasRoster: true,
});
