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
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';

export const alumni = defineResource('alumni', {
  label: messageKey('resources.alumni.label'),
  noun: { one: messageKey('resources.alumni.one'), many: messageKey('resources.alumni.many') },
  icon: SchoolIcon,
  recordRepresentation: (alumnus) => fullName(alumnus) || alumnus.email,
  picture: (alumnus) => alumnus.profilePicture,
  isPerson: true,
  fields: [
    personName(),
    email(),
    text('department', messageKey('resources.column.department'), { width: 3 }),
    createdAt(messageKey('resources.column.signedUp')),
    status(),
    drawerOnly(text('year', messageKey('resources.column.year'))),
    drawerOnly(longText('bio', messageKey('resources.column.bio'))),
  ],
  filters: [select('department', messageKey('resources.column.department')), statusFilter(), ...dateRange()],
  texts: { search: messageKey('resources.alumni.search') },
  hasRoster: true,
});
