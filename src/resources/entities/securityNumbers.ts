import PhoneIcon from '@mui/icons-material/LocalPhoneOutlined';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import { fullName } from '../../dataProvider/records.ts';
import { computed, drawerOnly, phone, text } from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';

/** Plain words, since an admin has no person's page. */
const addedBy = ({ createdBy }: RecordOf<'security-numbers'>): string =>
  fullName(createdBy) || createdBy.email;

export const securityNumbers = defineResource('security-numbers', {
  label: messageKey('resources.securityNumbers.label'),
  noun: {
    one: messageKey('resources.securityNumbers.one'),
    many: messageKey('resources.securityNumbers.many'),
  },
  icon: PhoneIcon,
  recordRepresentation: (entry) => entry.title,
  fields: [
    text('title', messageKey('resources.column.title'), { required: messageKey('resources.required.title') }),
    text('subTitle', messageKey('resources.column.subTitle'), {
      required: messageKey('resources.required.subTitle'),
    }),
    phone('number', messageKey('resources.column.phoneNumber'), {
      width: 2,
      isForCalling: true,
      required: messageKey('resources.required.phoneNumber'),
    }),
    drawerOnly(computed('createdBy', messageKey('resources.column.addedBy'), addedBy)),
  ],
  readyReasons: ['outdated', 'unused', 'mistake', 'duplicate'],
  texts: {
    add: messageKey('resources.securityNumbers.add'),
    addTitle: messageKey('resources.securityNumbers.addTitle'),
    editTitle: messageKey('resources.securityNumbers.editTitle'),
  },
  uniqueBy: ['title', 'subTitle', 'number'],
});
