import EmailIcon from '@mui/icons-material/AlternateEmail';
import LinkIcon from '@mui/icons-material/Link';
import PhoneIcon from '@mui/icons-material/LocalPhoneOutlined';
import { Button, Link as MuiLink, Typography } from '@mui/material';
import { useId, useMemo, useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { counted, shorten } from '../../../ui/words.ts';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { leadsOf, type Lead } from '../core/leads.ts';
import { isAuthored } from '../core/listKinds.ts';
import { resultsOf } from '../core/matches.ts';
import { leadSearch } from '../core/search.ts';
import { Gaps } from '../Gaps.tsx';
import { searchPath } from '../searchPath.ts';
import { useReading, type Reading } from '../useReading.ts';
import './Leads.css';

type RecordProps = SlotProps['recordSections'];

const ICONS = { phone: PhoneIcon, link: LinkIcon, email: EmailIcon };
/** Each one is a search of every post. */
const SHOWN_AT_A_TIME = 6;

/** The phone numbers, links and emails in a record. Nothing is read for a record that has none. */
export function Leads({ declaration, record }: RecordProps): ReactElement | null {
  const leads = useMemo(() => leadsOf(declaration, record), [declaration, record]);
  if (leads.length === 0) return null;
  return <LeadList key={record.id} leads={leads} declaration={declaration} record={record} />;
}

function LeadList({ leads, ...props }: RecordProps & { leads: Lead[] }): ReactElement {
  const reading = useReading(isAuthored);
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const titleId = useId();
  return (
    <section className="Leads" aria-labelledby={titleId}>
      <Typography id={titleId} variant="h3">
        Leads
      </Typography>
      <ul>
        {leads.slice(0, shown).map((lead) => (
          <LeadItem key={lead.value} lead={lead} reading={reading} {...props} />
        ))}
      </ul>
      {shown < leads.length && (
        <Button size="small" onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          Show more leads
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
}: RecordProps & { lead: Lead; reading: Reading }): ReactElement {
  const search = useMemo(() => leadSearch(lead.value), [lead]);
  const others = reading.shelves
    .flatMap(({ entries }) => resultsOf(search.in(entries)))
    .filter((other) => other.declaration !== declaration || other.row.id !== record.id);
  const threads = others.filter(({ reply }) => reply).length;
  const posts = others.length - threads;
  const places = [
    posts > 0 && counted(posts, { one: 'other post', many: 'other posts' }),
    threads > 0 &&
      `replies to ${counted(threads, posts > 0 ? { one: 'more', many: 'more' } : { one: 'post', many: 'posts' })}`,
  ].filter(Boolean);
  const Icon = ICONS[lead.kind];

  return (
    <li>
      <Icon fontSize="small" />
      <bdi>{shorten(lead.value, 120)}</bdi>{' '}
      {!reading.hasArrived ? (
        <span className="none">Looking…</span>
      ) : others.length === 0 ? (
        <span className="none">
          {reading.isWhole ? 'in no other post' : 'in no other post that was read'}
        </span>
      ) : (
        <MuiLink
          component={Link}
          to={searchPath(declaration.role, { q: lead.value, lead: '1' })}
          sx={{ fontWeight: 600 }}
        >
          {`in ${places.join(' and ')}`}
        </MuiLink>
      )}
    </li>
  );
}
