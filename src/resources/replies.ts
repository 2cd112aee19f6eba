import ChatIcon from '@mui/icons-material/ChatBubbleOutlineOutlined';
import { endpointOf } from '../dataProvider/endpoints.ts';
import type { Reply, Row } from '../dataProvider/records.ts';
import { makeKey } from '../dataProvider/rowKeys.ts';
import type { Field } from '../fields/field.ts';
import { author, instant, longText } from '../fields/index.ts';
import { grouped, messageKey } from '../i18n/index.ts';
import { related, type Related } from './declaration.ts';

export const REPLIES_GO_TOO = messageKey('resources.replies.goToo');

export const replyCount: Field<{ replies: Reply[] | null }> = {
  source: 'replies',
  label: messageKey('resources.replies.label'),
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
    label: messageKey('resources.replies.label'),
    many: messageKey('resources.replies.many'),
    title,
    empty: messageKey('resources.replies.empty'),
    icon: ChatIcon,
    fields: [
      { ...author(messageKey('resources.column.author'), { nameSource: 'author' }), detail: undefined },
      longText('replyText', messageKey('resources.column.reply')),
      instant('createdAt', messageKey('resources.column.date')),
    ],
    isInRecord: !endpointOf(resource).replies,
    countedBy: replyCount.source,
    keyOf: replyKey,
    load: (api, record, signal) => api.getReplies(resource, { id: record.id, record, signal }),
  });
