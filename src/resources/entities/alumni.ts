import SchoolIcon from '@mui/icons-material/SchoolOutlined';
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

export const alumni = defineResource('alumni', {
  label: 'Alumni',
  noun: { one: 'alumnus', many: 'alumni' },
  icon: SchoolIcon,
  recordRepresentation: (alumnus) => fullName(alumnus) || alumnus.email,
  picture: (alumnus) => alumnus.profilePicture,
  isPerson: true,
  fields: [
    personName(),
    email(),
    text('department', 'Department', { width: 3 }),
    createdAt('Signed Up'),
    status(),
    drawerOnly(text('year', 'Year')),
    drawerOnly(longText('bio', 'Bio')),
  ],
  filters: [select('department', 'Department'), statusFilter(), ...dateRange()],
  texts: { search: 'Search by name or department...' },
  hasRoster: true,
});
