import WalletIcon from '@mui/icons-material/AccountBalanceWalletOutlined';
import EmailIcon from '@mui/icons-material/AlternateEmail';
import LinkIcon from '@mui/icons-material/Link';
import PhoneIcon from '@mui/icons-material/LocalPhoneOutlined';
import { Button, Link as MuiLink, Typography } from '@mui/material';
import { useId, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { useTranslate } from '../../../i18n/index.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { shorten } from '../../../ui/words.ts';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { leadsOf, type RecordLead } from '../core/leads.ts';
import { isAuthored } from '../core/listKinds.ts';
import { countThreadsByReply, leadSearch } from '../core/search.ts';
import { Gaps } from '../Gaps.tsx';
import { searchPath } from '../searchPath.ts';
import { useReading, type Reading } from '../useReading.ts';
import { DeletedPosts, useDeletedPosts } from './DeletedPosts.tsx';
import './Leads.css';

type RecordProps = SlotProps['recordSections'];

const ICONS = {
  phone: PhoneIcon,
  link: LinkIcon,
  domain: LinkIcon,
  email: EmailIcon,
  handle: EmailIcon,
  upi: WalletIcon,
};
/** Each one is a search of every post. */
const SHOWN_AT_A_TIME = 6;

/** The numbers, links and other leads in a record. Nothing is read for a record that has none. */
export function Leads({ declaration, record }: RecordProps): ReactElement | null {
  const leads = useMemo(() => leadsOf(declaration, record), [declaration, record]);
  if (leads.length === 0) return null;
  return <LeadList key={record.id} leads={leads} declaration={declaration} record={record} />;
}

function LeadList({ leads, ...props }: RecordProps & { leads: RecordLead[] }): ReactElement {
  const translate = useTranslate();
  const reading = useReading(isAuthored);
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const titleId = useId();
  return (
    <section className="Leads" aria-labelledby={titleId}>
      <Typography id={titleId} variant="h3">
        {translate('find.leads.title')}
      </Typography>
      <ul>
        {leads.slice(0, shown).map((lead) => (
          <LeadItem key={lead.key} lead={lead} reading={reading} {...props} />
        ))}
      </ul>
      {shown < leads.length && (
        <Button size="small" onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          {translate('find.leads.more')}
        </Button>
      )}
      <Gaps reading={reading} sx={{ mt: 1 }} />
    </section>
  );
}

function LeadItem({
  lead,
  reading,
  declaration,
  record,
}: RecordProps & { lead: RecordLead; reading: Reading }): ReactElement {
  const translate = useTranslate();
  const search = useMemo(() => leadSearch(lead.written), [lead]);
  const others = reading.lists
    .flatMap(({ entries }) => search.in(entries))
    .filter((other) => other.declaration !== declaration || other.row.id !== record.id);
  const posts = others.filter(({ reply }) => !reply).length;
  const threads = countThreadsByReply(others);
  const where =
    posts > 0
      ? translate(threads > 0 ? 'find.leads.inBoth' : 'find.leads.inPosts', { count: posts, threads })
      : translate('find.leads.inReplies', { count: threads });
  const { data: deleted = [], isLoading, isError } = useDeletedPosts(lead.written);
  const isNowhere = others.length + deleted.length === 0;
  const Icon = ICONS[lead.kind];

  return (
    <li>
      <Icon fontSize="small" />
      <bdi>{shorten(lead.written, 120)}</bdi>{' '}
      {!reading.hasArrived || (isNowhere && isLoading) ? (
        <span className="none">{translate('find.leads.looking')}</span>
      ) : isNowhere ? (
        <span className="none">
          {translate(reading.isWhole && !isError ? 'find.leads.nowhere' : 'find.leads.nowhereRead')}
        </span>
      ) : (
        others.length > 0 && (
          <MuiLink
            component={Link}
            to={searchPath(declaration.role, { q: lead.written, lead: '1' })}
            sx={{ fontWeight: 'bold' }}
          >
            {where}
          </MuiLink>
        )
      )}
      {deleted.length > 0 && (
        <>
          <Badge tone="red">{translate('find.leads.inDeleted', { count: deleted.length })}</Badge>
          <DeletedPosts posts={deleted} />
        </>
      )}
    </li>
  );
}
