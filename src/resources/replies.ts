import ChatIcon from '@mui/icons-material/ChatBubbleOutlineOutlined';
import type { Reply, Row } from '../dataProvider/records.ts';
import type { Field } from '../fields/field.ts';
import { author, instant, longText } from '../fields/index.ts';
import { grouped } from '../i18n/index.ts';
import { related, type Related } from './declaration.ts';

export const REPLIES_GO_TOO = 'A thread takes other people’s replies with it.';

export const replyCount: Field<{ replies: Reply[] | null }> = {
  source: 'replies',
  label: 'Replies',
  kind: 'number',
  width: '64px',
  mayBeAbsent: true,
  text: ({ replies }) => (replies ? grouped(replies.length) : ''),
  sortValue: ({ replies }) => replies?.length ?? null,
  sheetCell: ({ replies }) => replies?.length ?? null,
};

export const repliesOf = (resource: 'forums' | 'alumni-posts', title: string): Related =>
  related<Row, Reply>({
    label: 'Replies',
    title,
    empty: 'No replies found.',
    icon: ChatIcon,
    fields: [
      { ...author('Author', { nameSource: 'author' }), detail: undefined },
      longText('replyText', 'Reply'),
      instant('createdAt', 'Date'),
    ],
    load: (api, record, signal) => api.getReplies(resource, { id: record.id, record, signal }),
  });
