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
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';

export const students = defineResource('students', {
  label: messageKey('resources.students.label'),
  noun: { one: messageKey('resources.students.one'), many: messageKey('resources.students.many') },
  icon: PeopleIcon,
  recordRepresentation: (student) => fullName(student) || student.email,
  picture: (student) => student.profilePicture,
  isPerson: true,
  fields: [
    personName(),
    email(),
    text('department', messageKey('resources.column.department'), { width: 3 }),
    text('year', messageKey('resources.column.year'), { width: '84px' }),
    createdAt(messageKey('resources.column.signedUp')),
    status(),
    drawerOnly(longText('bio', messageKey('resources.column.bio'))),
  ],
  filters: [
    statusFilter(),
    select('department', messageKey('resources.column.department')),
    select('year', messageKey('resources.column.year')),
    ...dateRange(),
  ],
  texts: {
    search: messageKey('resources.students.search'),
    deleted: messageKey('resources.students.deleted'),
    deleteFailed: messageKey('resources.students.deleteFailed'),
    deleteWarning: messageKey('resources.students.deleteWarning'),
  },
  affectsOtherLists: true,
  hasRoster: true,
});
