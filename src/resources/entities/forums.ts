import ForumIcon from '@mui/icons-material/ForumOutlined';
import { author, longText, select, text } from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';
import { repliesOf } from '../replies.ts';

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
  ],
  filters: [select('title', 'Title'), select('category', 'Category')],
  texts: { search: 'Search by title or category', deleteFailed: 'Error deleting forum' },
  related: [repliesOf('forums', 'Forum Replies')],
});
