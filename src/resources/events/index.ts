import EventIcon from '@mui/icons-material/EventOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import VolunteerIcon from '@mui/icons-material/VolunteerActivismOutlined';
import type { Person, Row } from '../../dataProvider/records.ts';
import {
  author,
  computed,
  createdAt,
  personName,
  select,
  status,
  statusFilter,
  text,
} from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { deferred } from '../../ui/deferred.tsx';
import { defineResource, related } from '../declaration.ts';
import { EventFilters } from './EventFilters.tsx';
import { eventDate, hoursText } from './fields.tsx';

const attendees = {
  fields: [personName(), text('email', messageKey('fields.email'))],
  isInRecord: true,
  isExportable: true,
};

export const events = defineResource('events', {
  label: messageKey('resources.events.label'),
  noun: { one: messageKey('resources.events.one'), many: messageKey('resources.events.many') },
  icon: EventIcon,
  recordRepresentation: (event) => event.title,
  picture: (event) => event.eventImage,
  fields: [
    text('title', messageKey('resources.column.title'), { width: 4.5 }),
    text('category', messageKey('resources.column.category'), { width: 2.4 }),
    text('department', messageKey('resources.column.department'), { width: 2.6 }),
    eventDate(messageKey('resources.column.date')),
    computed('time', messageKey('resources.column.time'), hoursText, '84px'),
    author(messageKey('resources.column.createdBy')),
    createdAt(messageKey('resources.column.posted')),
    status(),
  ],
  filters: [
    statusFilter(),
    select('category', messageKey('resources.column.category')),
    select('department', messageKey('resources.column.department')),
    { kind: 'day', source: 'date_gte', label: messageKey('resources.events.heldFrom') },
    { kind: 'day', source: 'date_lte', label: messageKey('resources.events.heldTo') },
    { kind: 'day', source: 'createdAt_gte', label: messageKey('resources.events.postedFrom') },
    { kind: 'day', source: 'createdAt_lte', label: messageKey('resources.events.postedTo') },
  ],
  readyReasons: ['clash', 'details', 'permission', 'rules', 'duplicate'],
  texts: {
    search: messageKey('resources.events.search'),
    statusFailed: messageKey('resources.events.statusFailed'),
  },
  views: {
    filter: EventFilters,
    show: deferred(async () => (await import('./EventDetails.tsx')).EventDetails, { placeholder: null }),
  },
  related: [
    related<Row, Person>({
      ...attendees,
      label: messageKey('resources.participants.label'),
      many: messageKey('resources.participants.many'),
      title: messageKey('resources.participants.title'),
      empty: messageKey('resources.participants.empty'),
      icon: GroupsIcon,
      load: (api, record) => api.getParticipants('events', { id: record.id, record }),
    }),
    related<Row, Person>({
      ...attendees,
      label: messageKey('resources.volunteers.label'),
      many: messageKey('resources.volunteers.many'),
      title: messageKey('resources.volunteers.title'),
      empty: messageKey('resources.volunteers.empty'),
      icon: VolunteerIcon,
      load: (api, record) => api.getVolunteers('events', { id: record.id, record }),
    }),
  ],
});
