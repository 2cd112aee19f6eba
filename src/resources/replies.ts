import ChatIcon from '@mui/icons-material/ChatBubbleOutlineOutlined';
import { endpointOf } from '../dataProvider/endpoints.ts';
import type { Reply, Row } from '../dataProvider/records.ts';
import { makeKey } from '../dataProvider/rowKeys.ts';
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

/** A reply has no id, and its place shifts when an earlier one is deleted. */
export const replyKey = ({ createdAt, createdBy, replyText }: Reply): string =>
  `reply-${makeKey([createdAt, createdBy.id, replyText]).split(':')[1]}`;

export const repliesOf = (resource: 'forums' | 'alumni-posts', title: string): Related =>
  related<Row, Reply>({
    label: 'Replies',
    many: 'replies',
    title,
    empty: 'No replies found.',
    icon: ChatIcon,
    fields: [
      { ...author('Author', { nameSource: 'author' }), detail: undefined },
      longText('replyText', 'Reply'),
      instant('createdAt', 'Date'),
    ],
    isInRecord: !endpointOf(resource).replies,
    countedBy: replyCount.source,
    keyOf: replyKey,
    load: (api, record, signal) => api.getReplies(resource, { id: record.id, record, signal }),
  });
