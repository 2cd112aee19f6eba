import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import { fullName } from '../../dataProvider/records.ts';
import {
  drawerOnly,
  email,
  instant,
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
    status(),
    drawerOnly(text('year', 'Year')),
    drawerOnly(instant('createdAt', 'Signed Up')),
    drawerOnly(longText('bio', 'Bio')),
  ],
  filters: [select('department', 'Department'), statusFilter()],
  texts: { search: 'Search by name or department...' },
  hasRoster: true,
});
