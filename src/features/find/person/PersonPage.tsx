import { Box, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { fullName } from '../../../dataProvider/records.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { Page } from '../../../ui/Page.tsx';
import { shorten } from '../../../ui/words.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import { holdsAccounts, tellsOfPeople } from '../core/listKinds.ts';
import type { Profile } from '../core/people.ts';
import { useTicks } from '../entries/ticks.tsx';
import { Gaps } from '../Gaps.tsx';
import { ReadingProgress, RefreshButton } from '../ReadingProgress.tsx';
import { useReading, type Reading } from '../useReading.ts';
import { AccountCard } from './AccountCard.tsx';
import { LeftInJournal } from './LeftInJournal.tsx';
import { measuresFor, type AccountMeasure } from './measures.ts';
import { PersonConfirmation } from './PersonConfirmation.tsx';
import { ByNameOnly, TheirEntries } from './PersonEntries.tsx';
import { useProfile } from './useProfile.ts';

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
  const { profile, isLooking } = useProfile(idOrEmail, reading);
  return profile ? (
    <KnownPerson profile={profile} reading={reading} />
  ) : (
    <UnknownPerson idOrEmail={idOrEmail} isLooking={isLooking} reading={reading} />
  );
}

function KnownPerson({ profile, reading }: { profile: Profile; reading: Reading }): ReactElement {
  const translate = useTranslate();
  const { person, byNameOnly } = profile;
  const name = shorten(fullName(person) || person.email) || translate('find.unnamed');
  const ticks = useTicks(person.id + person.email);
  const measures = measuresFor(profile, ticks.among(byNameOnly));
  const { posts, events, replies, accountMeasures } = measures;
  const [mildest] = accountMeasures;

  // They may have posted since the page was loaded.
  const [asked, setAsked] = useState<{ forAccount: AccountMeasure | undefined; isRead: boolean }>();
  async function ask(forAccount?: AccountMeasure): Promise<void> {
    const asking = { forAccount, isRead: false };
    setAsked(asking);
    await reading.corpus.readAfresh(tellsOfPeople);
    setAsked((current) => (current === asking ? { ...asking, isRead: true } : current));
  }
  const close = (): void => setAsked(undefined);

  const actions = reading.hasArrived && (
    <>
      {mildest && (
        <Button size="small" variant="outlined" color="error" onClick={() => void ask(mildest)}>
          {translate(`find.person.${mildest}.button`)}
        </Button>
      )}
      {posts.length + events.length + replies.length > 0 && (
        <Button size="small" variant="contained" color="error" onClick={() => void ask()}>
          {translate('find.person.remove')}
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
            profile={profile}
            name={name}
            lists={reading.lists.filter(({ declaration }) => holdsAccounts(declaration))}
          />
        </Box>
        <Box sx={{ ...stack, gridArea: 'entries' }}>
          <TheirEntries profile={profile} reading={reading} />
          {byNameOnly.length > 0 && <ByNameOnly entries={byNameOnly} ticks={ticks} />}
        </Box>
        <Card sx={{ ...stack, gridArea: 'more', gap: 3, p: 1.75, '&:empty': { display: 'none' } }}>
          <Slot name="personSections" with={{ person }} />
        </Card>
      </Box>
      {asked?.isRead === false && (
        <Modal title={translate('find.person.readingAgain')} onClose={close}>
          <ModalBody>
            <ReadingProgress reading={reading} />
          </ModalBody>
          <ModalActions>
            <Button autoFocus onClick={close}>
              {translate('common.cancel')}
            </Button>
          </ModalActions>
        </Modal>
      )}
      {asked?.isRead && (
        <PersonConfirmation name={name} measures={measures} forAccount={asked.forAccount} onClose={close}>
          <Gaps reading={reading} />
        </PersonConfirmation>
      )}
    </Page>
  );
}

interface UnknownPersonProps {
  idOrEmail: string;
  isLooking: boolean;
  reading: Reading;
}

function UnknownPerson({ idOrEmail, isLooking, reading }: UnknownPersonProps): ReactElement {
  const translate = useTranslate();
  return (
    <Page
      title={translate(reading.isWhole && !isLooking ? 'find.person.notFound' : 'find.person.title')}
      actions={<RefreshButton reading={reading} />}
    >
      <Gaps reading={reading} sx={{ mb: 1.5 }} />
      <Card sx={{ px: 2, py: 6, textAlign: 'center' }}>
        {!isLooking ? (
          <Typography color="textSecondary">
            {translate(reading.isWhole ? 'find.person.nobody' : 'find.person.nobodyRead', {
              key: shorten(idOrEmail),
            })}
          </Typography>
        ) : (
          <ReadingProgress reading={reading} />
        )}
      </Card>
      {!isLooking && <LeftInJournal idOrEmail={idOrEmail} />}
    </Page>
  );
}
