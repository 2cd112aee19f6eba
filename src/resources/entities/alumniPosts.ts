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
import { defineResource } from '../declaration.ts';
import { REPLIES_GO_TOO, repliesOf, replyCount } from '../replies.ts';

export const alumniPosts = defineResource('alumni-posts', {
  label: 'Alumni Posts',
  noun: { one: 'post', many: 'posts' },
  icon: ArticleIcon,
  recordRepresentation: (post) => post.title,
  fields: [
    text('title', 'Title', { width: 3.5 }),
    text('postType', 'Post Type'),
    longText('content', 'Content'),
    text('contentMethod', 'Content Method', { width: '140px' }),
    phone('number', 'Number'),
    link('link', 'Link'),
    replyCount,
    createdAt('Posted'),
    drawerOnly(author('Posted By')),
  ],
  filters: [
    select('title', 'Title'),
    select('postType', 'Post Type'),
    select('contentMethod', 'Content Method'),
    ...dateRange(),
  ],
  texts: {
    search: 'Search by title, type, or content method',
    empty: 'No alumni posts found',
    deleteFailed: 'Error deleting post',
    deleteWarning: REPLIES_GO_TOO,
  },
  related: [repliesOf('alumni-posts', 'Alumni Post Replies')],
});
