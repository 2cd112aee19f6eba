import ArticleIcon from '@mui/icons-material/ArticleOutlined';
import {
  author,
  createdAt,
  dateRange,
  drawerOnly,
  link,
  longText,
  phone,
  select,
  text,
} from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';
import { REPLIES_GO_TOO, repliesOf, replyCount } from '../replies.ts';

export const alumniPosts = defineResource('alumni-posts', {
  label: messageKey('resources.alumniPosts.label'),
  noun: { one: messageKey('resources.alumniPosts.one'), many: messageKey('resources.alumniPosts.many') },
  icon: ArticleIcon,
  recordRepresentation: (post) => post.title,
  fields: [
    text('title', messageKey('resources.column.title'), { width: 3.5 }),
    text('postType', messageKey('resources.column.postType')),
    longText('content', messageKey('resources.column.content')),
    text('contentMethod', messageKey('resources.column.contentMethod'), { width: '140px' }),
    phone('number', messageKey('resources.column.number')),
    link('link', messageKey('resources.column.link')),
    replyCount,
    createdAt(messageKey('resources.column.posted')),
    drawerOnly(author(messageKey('resources.column.postedBy'))),
  ],
  filters: [
    select('title', messageKey('resources.column.title')),
    select('postType', messageKey('resources.column.postType')),
    select('contentMethod', messageKey('resources.column.contentMethod')),
    ...dateRange(),
  ],
  texts: {
    search: messageKey('resources.alumniPosts.search'),
    empty: messageKey('resources.alumniPosts.empty'),
    deleteFailed: messageKey('resources.alumniPosts.deleteFailed'),
    deleteWarning: REPLIES_GO_TOO,
  },
  related: [repliesOf('alumni-posts', messageKey('resources.alumniPosts.replies'))],
});
