import EventIcon from '@mui/icons-material/EventOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import VolunteerIcon from '@mui/icons-material/VolunteerActivismOutlined';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import type { Person, Row } from '../../dataProvider/records.ts';
import {
  author,
  computed,
  createdAt,
  dateRange,
  day,
  personName,
  select,
  status,
  statusFilter,
  text,
} from '../../fields/index.ts';
import { dateFormat } from '../../ui/dates.ts';
import { defineResource, related } from '../declaration.ts';

const usDay = dateFormat('en-US', { timeZone: 'UTC' });

const hours = ({ startTime, endTime }: RecordOf<'events'>): string =>
  [startTime, endTime].filter(Boolean).join(' – ');

const attendees = { fields: [personName(), text('email', 'Email')], isInRecord: true, isExportable: true };

export const events = defineResource('events', {
  label: 'Events',
  noun: { one: 'event', many: 'events' },
  icon: EventIcon,
  recordRepresentation: (event) => event.title,
  picture: (event) => event.eventImage,
  fields: [
    text('title', 'Title', { width: 4.5 }),
    text('category', 'Category', { width: 2.4 }),
    text('department', 'Department', { width: 2.6 }),
    day('date', 'Date', { format: usDay }),
    computed('time', 'Time', hours, '84px'),
    author('Created By'),
    createdAt('Posted'),
    status(),
  ],
  filters: [
    statusFilter(),
    select('category', 'Category'),
    select('department', 'Department'),
    ...dateRange(),
  ],
  texts: { search: 'Search by title, category or department...', statusFailed: 'Error updating status' },
  related: [
    related<Row, Person>({
      ...attendees,
      label: 'Participants',
      many: 'participants',
      title: 'Participants List',
      empty: 'No participants found.',
      icon: GroupsIcon,
      load: (api, record) => api.getParticipants('events', { id: record.id, record }),
    }),
    related<Row, Person>({
      ...attendees,
      label: 'Volunteers',
      many: 'volunteers',
      title: 'Volunteers List',
      empty: 'No volunteers found.',
      icon: VolunteerIcon,
      load: (api, record) => api.getVolunteers('events', { id: record.id, record }),
    }),
  ],
});
