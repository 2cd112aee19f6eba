import { find as findLinks, init as buildLinkScanner } from 'linkifyjs';
import type { Row } from '../../../dataProvider/records.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { foldText } from '../../../text/foldText.ts';
import { sentRepliesOf } from './FetchedReplies.ts';
import { authorFieldOf, holdsAccounts, textFieldsOf } from './listKinds.ts';
import { findPhones, phoneKey } from './phones.ts';
import { MAX_QUERY_LENGTH, wholeTerm } from './terms.ts';

// This code is fetched while the admin is idle. Otherwise the first record that is opened would wait for it.
buildLinkScanner();

export interface Lead {
  kind: 'phone' | 'link' | 'email';
  value: string;
}

function leadsIn(text: string): Lead[] {
  // A field that is all one number may hold a local one, too short to be told from an amount in prose.
  if (phoneKey(foldText(text))) return [{ kind: 'phone', value: text }];
  const links = findLinks(text).map(({ type, value }): Lead => ({
    kind: type === 'email' ? type : 'link',
    value,
  }));
  return [...findPhones(foldText(text)).map((value): Lead => ({ kind: 'phone', value })), ...links];
}

/** An account's own email is no lead. A report has none: a number in it could lead to its author's posts. */
function textsWithLeads(declaration: Declaration, row: Row): string[] {
  const isAccount = holdsAccounts(declaration);
  if (!isAccount && !authorFieldOf(declaration)) return [];
  return textFieldsOf(declaration).flatMap(({ text, isLong }) => (isLong || !isAccount ? text(row) : []));
}

/** Each phone number, link and email in a record and its replies, once, however it is written. */
export function leadsOf(declaration: Declaration, row: Row): Lead[] {
  const replies = sentRepliesOf(row).map(({ replyText }) => replyText);
  const leads = new Map<string, Lead>();
  for (const lead of [...textsWithLeads(declaration, row), ...replies].flatMap(leadsIn)) {
    if (lead.value.length > MAX_QUERY_LENGTH) continue;
    const { needle } = wholeTerm(lead.value);
    if (!leads.has(needle)) leads.set(needle, lead);
  }
  return [...leads.values()];
}
