import PhoneIcon from '@mui/icons-material/LocalPhoneOutlined';
import { author, drawerOnly, phone, text } from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';

export const securityNumbers = defineResource('security-numbers', {
  label: 'Security Numbers',
  noun: { one: 'security number', many: 'numbers' },
  icon: PhoneIcon,
  recordRepresentation: (entry) => entry.title,
  fields: [
    text('title', 'Title', { required: 'Title is required' }),
    text('subTitle', 'Sub Title', { required: 'Sub title is required' }),
    phone('number', 'Phone Number', { width: 2, isForCalling: true, required: 'Phone number is required' }),
    drawerOnly(author('Added By')),
  ],
  texts: { add: 'Add Number', addTitle: 'Add Security Number', editTitle: 'Update Security Number' },
  uniqueBy: ['title', 'subTitle', 'number'],
});
