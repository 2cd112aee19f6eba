import InventoryIcon from '@mui/icons-material/Inventory2Outlined';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import {
  author,
  computed,
  createdAt,
  dateRange,
  longText,
  select,
  status,
  statusFilter,
  text,
} from '../../fields/index.ts';
import { messageKey, translate } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';

const STATUSES = ['lost', 'found'];

const place = ({ whereLost, whereFound }: RecordOf<'lost&found'>): string =>
  whereLost && whereFound && whereLost !== whereFound
    ? translate('resources.lostAndFound.places', { whereLost, whereFound })
    : whereLost || whereFound;

export const lostAndFound = defineResource('lost&found', {
  label: messageKey('resources.lostAndFound.label'),
  noun: { one: messageKey('resources.lostAndFound.one'), many: messageKey('resources.lostAndFound.many') },
  icon: InventoryIcon,
  recordRepresentation: (item) => item.itemName,
  picture: (item) => item.lostfoundImage,
  fields: [
    text('itemName', messageKey('resources.column.itemName'), { width: 3 }),
    text('category', messageKey('resources.column.category')),
    longText('description', messageKey('resources.column.description')),
    computed('location', messageKey('resources.column.location'), place),
    author(messageKey('resources.column.author'), { nameSource: 'name' }),
    createdAt(messageKey('resources.column.posted')),
    status(STATUSES),
  ],
  filters: [
    select('category', messageKey('resources.column.category')),
    select('itemName', messageKey('resources.column.itemName')),
    statusFilter(STATUSES),
    ...dateRange(),
  ],
  readyReasons: ['spam', 'personal', 'outdated', 'duplicate'],
  texts: { search: messageKey('resources.lostAndFound.search') },
});
