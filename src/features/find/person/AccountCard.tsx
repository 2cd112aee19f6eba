import { Box, Link as MuiLink, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { EmailText } from '../../../fields/EmailText.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Facts } from '../../../ui/Facts.tsx';
import { Thumbnail } from '../../../ui/Picture.tsx';
import { capitalise } from '../../../ui/words.ts';
import type { Shelf } from '../core/Corpus.ts';
import type { Trail } from '../core/people.ts';
import { useEntryLink } from '../entries/useEntryLink.ts';
import { isPending } from '../useReading.ts';

interface AccountCardProps {
  trail: Trail;
  name: string;
  /** The lists of accounts. */
  shelves: Shelf[];
}

function whyAbsent(shelves: Shelf[]): string {
  if (shelves.some(isPending)) return 'Looking for their account…';
  if (shelves.some(({ error }) => error)) return 'Their account is not in what was read.';
  const lists = shelves.map(({ declaration }) => declaration.label).join(' or ');
  return `No account was found in ${lists}. It may have been deleted.`;
}

export function AccountCard({ trail: { account, person }, name, shelves }: AccountCardProps): ReactElement {
  const linkTo = useEntryLink();
  // The page's heading has said the name, and the head of this card says the email.
  const facts = account?.declaration.fields
    .slice(1)
    .filter(({ source, text }) => source !== 'email' && text(account.row) !== '')
    .map(({ label, isLong, text, detail, cell }) => ({
      label,
      isLong,
      value: (detail ?? cell ?? text)(account.row),
    }));
  return (
    <Card
      as="section"
      aria-label="Account"
      sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5, p: 1.75, fontSize: '0.875rem' }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Thumbnail src={account?.declaration.picture?.(account.row) ?? null} personName={name} size={44} />
        <Box sx={{ display: 'grid', justifyItems: 'start', minWidth: 0 }}>
          {account && (
            <MuiLink component={Link} underline="hover" sx={{ fontWeight: 600 }} {...linkTo(account)}>
              {`${capitalise(account.declaration.noun.one)} account`}
            </MuiLink>
          )}
          {person.email && <EmailText email={person.email} />}
        </Box>
      </Box>
      {facts ? (
        <Facts facts={facts} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {whyAbsent(shelves)}
        </Typography>
      )}
    </Card>
  );
}
