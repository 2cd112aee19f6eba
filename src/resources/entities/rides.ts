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
import { dateFormat } from '../../ui/dates.ts';
import { defineResource } from '../declaration.ts';

const usDate = dateFormat('en-US', { dateStyle: 'medium' });

export const rides = defineResource('rides', {
  label: 'Rides',
  noun: { one: 'ride', many: 'rides' },
  icon: CarIcon,
  recordRepresentation: ({ pickup, destination }) => [pickup, destination].filter(Boolean).join(' to '),
  fields: [
    text('destination', 'Destination', { width: 3 }),
    text('pickup', 'Pickup'),
    text('rideType', 'Ride Type'),
    instant('time', 'Time', { format: usDate }),
    quantity('seats', 'Seats'),
    yesNo('onlyFemale', 'Only Female'),
    text('vehicle', 'Vehicle'),
    phone('contact', 'Contact'),
    author('Posted By'),
    createdAt('Posted'),
  ],
  filters: [select('rideType', 'Ride Type'), ...dateRange()],
  texts: { search: 'Search by ride type or destination', empty: 'No ride found', deleted: 'Ride deleted.' },
});
