import ForumIcon from '@mui/icons-material/ForumOutlined';
import { author, createdAt, dateRange, longText, select, text } from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';
import { REPLIES_GO_TOO, repliesOf, replyCount } from '../replies.ts';

export const forums = defineResource('forums', {
  label: 'Forums',
  noun: { one: 'forum', many: 'forums' },
  icon: ForumIcon,
  recordRepresentation: (forum) => forum.title,
  picture: (forum) => forum.forumImage,
  fields: [
    text('title', 'Title', { width: 4 }),
    text('category', 'Category'),
    longText('content', 'Content'),
    author('Created By'),
    replyCount,
    createdAt('Posted'),
  ],
  filters: [select('title', 'Title'), select('category', 'Category'), ...dateRange()],
  texts: {
    search: 'Search by title or category',
    deleteFailed: 'Error deleting forum',
    deleteWarning: REPLIES_GO_TOO,
  },
  related: [repliesOf('forums', 'Forum Replies')],
});
