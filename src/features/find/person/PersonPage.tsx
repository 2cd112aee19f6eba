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
import { useReading } from '../useReading.ts';
import { AccountCard } from './AccountCard.tsx';
import {
  DataCard,
  DataDialog,
  ErasureNotice,
  type DataTask,
  type DataTasksProps,
} from './requests/DataCard.tsx';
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
  const translate = useTranslate();
  const reading = useReading(tellsOfPeople);
  const { profile, isLooking } = useProfile(idOrEmail, reading);
  const [task, onChoose] = useState<DataTask>();
  const name =
    profile && (shorten(fullName(profile.person) || profile.person.email) || translate('find.unnamed'));
  const tasks = {
    idOrEmail,
    known: profile && name ? { name, profile } : undefined,
    reading,
    task,
    onChoose,
  };
  return (
    <>
      {tasks.known ? (
        <KnownPerson {...tasks.known} tasks={tasks} />
      ) : (
        <UnknownPerson isLooking={isLooking} tasks={tasks} />
      )}
      {task && <DataDialog {...tasks} />}
    </>
  );
}

interface KnownPersonProps {
  name: string;
  profile: Profile;
  tasks: DataTasksProps;
}

function KnownPerson({ name, profile, tasks }: KnownPersonProps): ReactElement {
  const translate = useTranslate();
  const { reading, onChoose } = tasks;
  const { person, byNameOnly } = profile;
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

  function choose(task: DataTask): void {
    if (task === 'export') void reading.corpus.readAfresh(tellsOfPeople);
    onChoose(task);
  }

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
      <ErasureNotice {...tasks} />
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
        <Box sx={{ ...stack, gridArea: 'more' }}>
          <Card sx={{ ...stack, gap: 3, p: 1.75, '&:empty': { display: 'none' } }}>
            <Slot name="personSections" with={{ person }} />
          </Card>
          <DataCard onChoose={choose} />
        </Box>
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

function UnknownPerson({ isLooking, tasks }: { isLooking: boolean; tasks: DataTasksProps }): ReactElement {
  const translate = useTranslate();
  const { idOrEmail, reading } = tasks;
  return (
    <Page
      title={translate(reading.isWhole && !isLooking ? 'find.person.notFound' : 'find.person.title')}
      actions={<RefreshButton reading={reading} />}
    >
      <Gaps reading={reading} sx={{ mb: 1.5 }} />
      <ErasureNotice {...tasks} />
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
