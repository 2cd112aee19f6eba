import CarIcon from '@mui/icons-material/DirectionsCarOutlined';
import {
  author,
  createdAt,
  dateRange,
  instant,
  phone,
  quantity,
  select,
  text,
  yesNo,
} from '../../fields/index.ts';
import { messageKey, translate } from '../../i18n/index.ts';
import { dateFormat } from '../../ui/dates.ts';
import { defineResource } from '../declaration.ts';

const usDate = dateFormat('en-US', { dateStyle: 'medium' });

export const rides = defineResource('rides', {
  label: messageKey('resources.rides.label'),
  noun: { one: messageKey('resources.rides.one'), many: messageKey('resources.rides.many') },
  icon: CarIcon,
  recordRepresentation: ({ pickup, destination }) =>
    pickup && destination
      ? translate('resources.rides.route', { pickup, destination })
      : pickup || destination,
  fields: [
    text('destination', messageKey('resources.column.destination'), { width: 3 }),
    text('pickup', messageKey('resources.column.pickup')),
    text('rideType', messageKey('resources.column.rideType')),
    instant('time', messageKey('resources.column.time'), { format: usDate }),
    quantity('seats', messageKey('resources.column.seats')),
    yesNo('onlyFemale', messageKey('resources.column.onlyFemale')),
    text('vehicle', messageKey('resources.column.vehicle')),
    phone('contact', messageKey('resources.column.contact')),
    author(messageKey('resources.column.postedBy')),
    createdAt(messageKey('resources.column.posted')),
  ],
  filters: [select('rideType', messageKey('resources.column.rideType')), ...dateRange()],
  readyReasons: ['spam', 'unsafe', 'outdated', 'duplicate'],
  texts: {
    search: messageKey('resources.rides.search'),
    empty: messageKey('resources.rides.empty'),
    deleted: messageKey('resources.rides.deleted'),
  },
});
