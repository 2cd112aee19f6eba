import StorefrontIcon from '@mui/icons-material/StorefrontOutlined';
import {
  author,
  createdAt,
  dateRange,
  longText,
  numberFilter,
  price,
  select,
  text,
} from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';

export const marketplace = defineResource('marketplace', {
  label: messageKey('resources.marketplace.label'),
  noun: { one: messageKey('resources.marketplace.one'), many: messageKey('resources.marketplace.many') },
  icon: StorefrontIcon,
  recordRepresentation: (item) => item.title,
  picture: (item) => item.marketImage,
  fields: [
    text('title', messageKey('resources.column.item'), { width: 4 }),
    text('category', messageKey('resources.column.category')),
    longText('description', messageKey('resources.column.description')),
    text('condition', messageKey('resources.column.condition')),
    price('price', messageKey('resources.column.price')),
    author(messageKey('resources.column.seller')),
    createdAt(messageKey('resources.column.posted')),
  ],
  filters: [
    select('category', messageKey('resources.column.category')),
    select('condition', messageKey('resources.column.condition')),
    numberFilter('maxPrice', messageKey('resources.column.maxPrice')),
    ...dateRange(),
  ],
  readyReasons: ['spam', 'prohibited', 'content', 'duplicate'],
  texts: { search: messageKey('resources.marketplace.search') },
});
