import { Box, Link as MuiLink, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { EmailText } from '../../../fields/EmailText.tsx';
import { listed, useTranslate, type Translate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Facts } from '../../../ui/Facts.tsx';
import { Thumbnail } from '../../../ui/Picture.tsx';
import { capitalise } from '../../../ui/words.ts';
import { useResultLink } from '../../../views/record/results.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import type { ListState } from '../core/Corpus.ts';
import type { Profile } from '../core/people.ts';
import { isPending } from '../useReading.ts';

interface AccountCardProps {
  profile: Profile;
  name: string;
  /** The lists of accounts. */
  lists: ListState[];
}

function whyAbsent(lists: ListState[], translate: Translate): string {
  if (lists.some(isPending)) return translate('find.person.looking');
  if (lists.some(({ error }) => error)) return translate('find.person.unread');
  const labels = lists.map(({ declaration }) => translate.declared(declaration.label));
  return translate('find.person.noAccount', { lists: listed(labels, 'disjunction') });
}

export function AccountCard({ profile: { account, person }, name, lists }: AccountCardProps): ReactElement {
  const translate = useTranslate();
  const linkTo = useResultLink();
  // The page's heading has said the name, and the head of this card says the email.
  const facts = account?.declaration.fields
    .slice(1)
    .filter(({ source, text }) => source !== 'email' && text(account.row) !== '')
    .map(({ label, isLong, text, detail, cell }) => ({
      label: translate.declared(label),
      isLong,
      value: (detail ?? cell ?? text)(account.row),
    }));
  return (
    <Card
      as="section"
      aria-label={translate('find.person.account')}
      sx={{
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 1.5,
        p: 1.75,
        fontSize: 'body1.fontSize',
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
        <Thumbnail src={account?.declaration.picture?.(account.row) ?? null} personName={name} size={44} />
        <Box sx={{ display: 'grid', justifyItems: 'start', minWidth: 0 }}>
          {account && (
            <MuiLink component={Link} underline="hover" sx={{ fontWeight: 'bold' }} {...linkTo(account)}>
              {translate('find.person.accountOf', {
                kind: capitalise(translate.declared(account.declaration.noun.one)),
              })}
            </MuiLink>
          )}
          {person.email && <EmailText email={person.email} />}
        </Box>
      </Box>
      <Slot name="personMarks" with={{ person }} />
      {facts ? (
        <Facts facts={facts} />
      ) : (
        <Typography variant="body2" color="textSecondary">
          {whyAbsent(lists, translate)}
        </Typography>
      )}
    </Card>
  );
}
