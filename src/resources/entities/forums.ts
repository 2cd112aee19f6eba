import ForumIcon from '@mui/icons-material/ForumOutlined';
import { author, createdAt, dateRange, longText, select, text } from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';
import { REPLIES_GO_TOO, repliesOf, replyCount } from '../replies.ts';

export const forums = defineResource('forums', {
  label: messageKey('resources.forums.label'),
  noun: { one: messageKey('resources.forums.one'), many: messageKey('resources.forums.many') },
  icon: ForumIcon,
  recordRepresentation: (forum) => forum.title,
  picture: (forum) => forum.forumImage,
  fields: [
    text('title', messageKey('resources.column.title'), { width: 4 }),
    text('category', messageKey('resources.column.category')),
    longText('content', messageKey('resources.column.content')),
    author(messageKey('resources.column.createdBy')),
    replyCount,
    createdAt(messageKey('resources.column.posted')),
  ],
  filters: [
    select('title', messageKey('resources.column.title')),
    select('category', messageKey('resources.column.category')),
    ...dateRange(),
  ],
  texts: {
    search: messageKey('resources.forums.search'),
    deleteFailed: messageKey('resources.forums.deleteFailed'),
    deleteWarning: REPLIES_GO_TOO,
  },
  related: [repliesOf('forums', messageKey('resources.forums.replies'))],
});
