import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import { fullName } from '../../dataProvider/records.ts';
import {
  computed,
  drawerOnly,
  email,
  instant,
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
    status(),
    drawerOnly(text('department', 'Department')),
    drawerOnly(instant('createdAt', 'Signed Up')),
  ],
  filters: [
    selectBy('university', 'University', universityOf),
    selectBy('campus', 'Campus', campusOf),
    statusFilter(),
  ],
  texts: { search: 'Search by name or email' },
  searchDelayMs: 400,
  quotesStatusMessage: true,
});
