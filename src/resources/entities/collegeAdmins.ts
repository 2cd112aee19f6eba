import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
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

type CollegeAdmin = RecordOf<'college-admins'>;

const universityOf = (admin: CollegeAdmin): string => admin.university.universityName;
const campusOf = (admin: CollegeAdmin): string => admin.campus || admin.university.campus;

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
  texts: { search: 'Search by name or email' },
  searchDelayMs: 400,
  quotesStatusMessage: true,
});
