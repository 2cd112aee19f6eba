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
import { messageKey, translate } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';
import { campusOf, universityOf, warnOfLastAdmin } from './campus.ts';

export const collegeAdmins = defineResource('college-admins', {
  label: messageKey('resources.collegeAdmins.label'),
  noun: { one: messageKey('resources.collegeAdmins.one'), many: messageKey('resources.collegeAdmins.many') },
  icon: AdminIcon,
  recordRepresentation: (admin) => fullName(admin) || admin.email,
  picture: (admin) => admin.profilePicture,
  isPerson: true,
  fields: [
    personName(),
    email(),
    computed('university', messageKey('resources.column.university'), universityOf, 3),
    computed('campus', messageKey('resources.column.campus'), campusOf),
    createdAt(messageKey('resources.column.signedUp')),
    status(),
    drawerOnly(text('department', messageKey('resources.column.department'))),
  ],
  filters: [
    selectBy('university', messageKey('resources.column.university'), universityOf),
    selectBy('campus', messageKey('resources.column.campus'), campusOf),
    statusFilter(),
    ...dateRange(),
  ],
  texts: {
    search: messageKey('resources.collegeAdmins.search'),
    statusChanged: (message) => message || translate('resources.defaults.statusChanged'),
  },
  searchDelayMs: 400,
  rejectImpact: warnOfLastAdmin,
});
