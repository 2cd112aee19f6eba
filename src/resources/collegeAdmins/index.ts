import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import { fullName } from '../../dataProvider/records.ts';
import {
  computed,
  createdAt,
  dateRange,
  drawerOnly,
  email,
  personName,
  selectBy,
  status,
  statusFilter,
  text,
} from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';
import { campusOf, universityOf, warnOfLastAdmin } from './campus.ts';

export const collegeAdmins = defineResource('college-admins', {
  label: 'College Admins',
  noun: { one: 'college admin', many: 'college admins' },
  icon: AdminIcon,
  recordRepresentation: (admin) => fullName(admin) || admin.email,
  picture: (admin) => admin.profilePicture,
  isPerson: true,
  fields: [
    personName(),
    email(),
    computed('university', 'University', universityOf, 3),
    computed('campus', 'Campus', campusOf),
    createdAt('Signed Up'),
    status(),
    drawerOnly(text('department', 'Department')),
  ],
  filters: [
    selectBy('university', 'University', universityOf),
    selectBy('campus', 'Campus', campusOf),
    statusFilter(),
    ...dateRange(),
  ],
  texts: { search: 'Search by name or email', statusChanged: (message) => message || 'Status updated' },
  searchDelayMs: 400,
  rejectImpact: warnOfLastAdmin,
});
