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
import { defineResource } from '../declaration.ts';

export const marketplace = defineResource('marketplace', {
  label: 'Marketplace',
  noun: { one: 'item', many: 'items' },
  icon: StorefrontIcon,
  recordRepresentation: (item) => item.title,
  picture: (item) => item.marketImage,
  fields: [
    text('title', 'Item', { width: 4 }),
    text('category', 'Category'),
    longText('description', 'Description'),
    text('condition', 'Condition'),
    price('price', 'Price'),
    author('Seller'),
    createdAt('Posted'),
  ],
  filters: [
    select('category', 'Category'),
    select('condition', 'Condition'),
    numberFilter('maxPrice', 'Max Price'),
    ...dateRange(),
  ],
  texts: { search: 'Search by item or category' },
});
