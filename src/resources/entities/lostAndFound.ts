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
import { defineResource } from '../declaration.ts';

const STATUSES = ['lost', 'found'];

const place = ({ whereLost, whereFound }: RecordOf<'lost&found'>): string =>
  whereLost && whereFound && whereLost !== whereFound
    ? `Lost at ${whereLost}, found at ${whereFound}`
    : whereLost || whereFound;

export const lostAndFound = defineResource('lost&found', {
  label: 'Lost & Found',
  noun: { one: 'item', many: 'items' },
  icon: InventoryIcon,
  recordRepresentation: (item) => item.itemName,
  picture: (item) => item.lostfoundImage,
  fields: [
    text('itemName', 'Item Name', { width: 3 }),
    text('category', 'Category'),
    longText('description', 'Description'),
    computed('location', 'Location', place),
    author('Author', { nameSource: 'name' }),
    createdAt('Posted'),
    status(STATUSES),
  ],
  filters: [
    select('category', 'Category'),
    select('itemName', 'Item Name'),
    statusFilter(STATUSES),
    ...dateRange(),
  ],
  texts: { search: 'Search by item or category...' },
});
