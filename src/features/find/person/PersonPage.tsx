import { Box, Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { fullName } from '../../../dataProvider/records.ts';
import { Card } from '../../../ui/Card.tsx';
import { Page } from '../../../ui/Page.tsx';
import { shorten } from '../../../ui/words.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import { joined, withReplies, type Entry } from '../core/entry.ts';
import { holdsAccounts, isAuthored, tellsOfPeople } from '../core/listKinds.ts';
import { trailOf, type Trail } from '../core/people.ts';
import { useTicks } from '../entries/useTicks.ts';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress } from '../ReadingProgress.tsx';
import { RefreshButton } from '../RefreshButton.tsx';
import { useReading, type Reading } from '../useReading.ts';
import { AccountCard } from './AccountCard.tsx';
import { ByNameOnly, TheirEntries } from './PersonEntries.tsx';
import { PersonConfirmation } from './PersonConfirmation.tsx';
import { measuresFor, type AccountMeasure, type Measures } from './measures.ts';

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 340px' },
  gridTemplateRows: { lg: 'auto 1fr' },
  gridTemplateAreas: { xs: '"account" "entries" "more"', lg: '"entries account" "entries more"' },
  alignItems: 'start',
  gap: 2,
};
const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

export function PersonPage(): ReactElement {
  const { key = '' } = useParams();
  return <Person key={key} idOrEmail={key.trim()} />;
}

function Person({ idOrEmail }: { idOrEmail: string }): ReactElement {
  const reading = useReading(tellsOfPeople);
  const { shelves } = reading;
  const found = useMemo(() => {
    const entriesOf = (isWanted: typeof isAuthored): Entry[] =>
      joined(shelves.map(({ declaration, entries }) => (isWanted(declaration) ? withReplies(entries) : [])));
    return trailOf(idOrEmail, entriesOf(holdsAccounts), entriesOf(isAuthored));
  }, [idOrEmail, shelves]);

  // Once their account and posts are deleted nothing names them, but this is still their page.
  const [last, setLast] = useState(found);
  if (found && found !== last) setLast(found);
  const trail = found ?? (last && { ...last, account: undefined, theirs: [], byNameOnly: [] });
  return trail ? (
    <KnownPerson trail={trail} reading={reading} />
  ) : (
    <UnknownPerson idOrEmail={idOrEmail} reading={reading} />
  );
}

function KnownPerson({ trail, reading }: { trail: Trail; reading: Reading }): ReactElement {
  const { person, byNameOnly } = trail;
  const name = shorten(fullName(person) || person.email) || 'Unnamed author';
  const ticks = useTicks(person.id + person.email);
  const measures = measuresFor(trail, ticks.among(byNameOnly));
  const { posts, events, accountMeasures } = measures;
  // Fixed when asked, so that what is confirmed is what runs.
  const [asked, setAsked] = useState<{ measures: Measures; forAccount?: AccountMeasure | undefined }>();
  const [mildest] = accountMeasures;

  const actions = (
    <>
      {reading.hasArrived && mildest && (
        <Button
          size="small"
          variant="outlined"
          color="error"
          onClick={() => setAsked({ measures, forAccount: mildest })}
        >
          {mildest === 'rejected' ? 'Reject account' : 'Delete account'}
        </Button>
      )}
      {reading.hasArrived && posts.length + events.length > 0 && (
        <Button size="small" variant="contained" color="error" onClick={() => setAsked({ measures })}>
          Remove what they posted
        </Button>
      )}
    </>
  );
  return (
    <Page title={name} actions={actions}>
      <Gaps reading={reading} sx={{ mb: 1.5 }} />
      <Box sx={columns}>
        <Box sx={{ gridArea: 'account' }}>
          <AccountCard
            trail={trail}
            name={name}
            shelves={reading.shelves.filter(({ declaration }) => holdsAccounts(declaration))}
          />
        </Box>
        <Box sx={{ ...stack, gridArea: 'entries' }}>
          <TheirEntries entries={trail.theirs} reading={reading} />
          {byNameOnly.length > 0 && <ByNameOnly entries={byNameOnly} ticks={ticks} />}
        </Box>
        <Card sx={{ ...stack, gridArea: 'more', gap: 3, p: 1.75, '&:empty': { display: 'none' } }}>
          <Slot name="personSections" with={{ person }} />
        </Card>
      </Box>
      {asked && (
        <PersonConfirmation {...asked} name={name} onClose={() => setAsked(undefined)}>
          <Gaps reading={{ ...reading, shelves: reading.shelves.filter(({ error }) => error) }} />
        </PersonConfirmation>
      )}
    </Page>
  );
}

function UnknownPerson({ idOrEmail, reading }: { idOrEmail: string; reading: Reading }): ReactElement {
  const where = reading.isWhole ? '' : ' in what was read';
  return (
    <Page
      title={reading.hasArrived && reading.isWhole ? 'Person not found' : 'Person'}
      actions={<RefreshButton reading={reading} />}
    >
      <Gaps reading={reading} sx={{ mb: 1.5 }} />
      <Card sx={{ px: 2, py: 6, textAlign: 'center' }}>
        {reading.hasArrived ? (
          <Typography color="textSecondary">{`No account, post or reply${where} belongs to “${shorten(idOrEmail)}”.`}</Typography>
        ) : (
          <ReadingProgress reading={reading} />
        )}
      </Card>
    </Page>
  );
}
