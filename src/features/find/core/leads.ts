import type { Row } from '../../../dataProvider/records.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { leadsIn, type Lead } from '../../../text/leads.ts';
import { MAX_QUERY_LENGTH } from '../../../text/terms.ts';
import { sentRepliesOf } from './FetchedReplies.ts';
import { holdsAccounts, isAuthored, textFieldsOf } from './listKinds.ts';

export interface RecordLead extends Pick<Lead, 'kind' | 'key'> {
  /** As it is first written in the record. */
  written: string;
}

/** An account's own email is no lead. A report has none: a number in it could lead to its author's posts. */
function textsWithLeads(declaration: Declaration, row: Row): string[] {
  const isAccount = holdsAccounts(declaration);
  if (!isAccount && !isAuthored(declaration)) return [];
  return textFieldsOf(declaration).flatMap(({ text, isLong }) => (isLong || !isAccount ? text(row) : []));
}

/** Each lead in a record and its replies, once, however it is written. */
export function leadsOf(declaration: Declaration, row: Row): RecordLead[] {
  const replies = sentRepliesOf(row).map(({ replyText }) => replyText);
  const leads = new Map<string, RecordLead>();
  for (const text of [...textsWithLeads(declaration, row), ...replies]) {
    for (const { kind, key, span } of leadsIn(text)) {
      const written = text.slice(...span);
      if (!leads.has(key) && written.length <= MAX_QUERY_LENGTH) leads.set(key, { kind, key, written });
    }
  }
  return [...leads.values()];
}
