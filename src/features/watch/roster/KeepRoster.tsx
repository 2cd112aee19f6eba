import { Box, Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement } from 'react';
import { dayAhead, ROSTER_DAYS, rosterKey } from '../../../dataProvider/journal/rosters.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { text } from '../../../dataProvider/values.ts';
import { useKeptRosters, useRosterInForce, type RosterInForce } from '../../../hooks/useKeptRosters.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { LoadError, Notice } from '../../../ui/Notice.tsx';
import { PlainTable } from '../../../ui/PlainTable.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import type { SlotProps } from '../../../views/slots/feature.ts';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import { Section } from '../Section.tsx';
import { Confirmation, EndDay, RosterControls, WhatIsApproved } from './RosterControls.tsx';
import { useRosterWrite } from './useRosterWrite.ts';

type Checked = SlotProps['checkedRoster'];

/** In the roster's dialog: keeps the file that has just been checked, for the whole campus. */
export function KeepRoster(checked: Checked): ReactElement {
  const translate = useTranslate();
  const { declaration, fileName, emails, tabs } = checked;
  const rosters = useKeptRosters();
  const kept = rosters.data?.find(({ id }) => id === declaration.name);
  const inForce = useRosterInForce(declaration.name);
  const write = useRosterWrite();
  const [typedDay, setTypedDay] = useState<string>();
  const [isAsking, setAsking] = useState(false);
  // What a new version changed stays in view after it is kept.
  const [replaced, setReplaced] = useState<RosterInForce>();

  const current = inForce.data;
  const isKept = useMemo(
    () =>
      current?.fileName === fileName && current.emails.size === emails.length && emails.every(current.has),
    [current, fileName, emails],
  );
  const endsOn = typedDay ?? (kept && !kept.hasEnded ? kept.endsOn : dayAhead(ROSTER_DAYS));
  const earlier = isKept ? replaced : current;
  const failed = [rosters, inForce].find(({ error }) => error);

  function keep(): void {
    const data = { id: declaration.name, version: kept?.version, fileName, emails, tabs, endsOn };
    setAsking(false);
    setReplaced(current);
    write.mutate((provider) => provider.create('rosters', { data }));
  }

  return (
    <Section title={translate(isKept ? 'roster.keep.done' : 'roster.keep.title')}>
      {failed && <LoadError what={translate('roster.what')} error={failed.error} onRetry={failed.refetch} />}
      {isKept && kept ? (
        <RosterControls roster={kept} />
      ) : (
        <Box sx={{ ...wrappingRow, alignItems: 'end' }}>
          <Typography sx={{ flex: '1 1 260px', alignSelf: 'center', overflowWrap: 'anywhere' }}>
            {current
              ? translate('roster.keep.replaces', { file: current.fileName })
              : translate('roster.keep.about', { count: emails.length })}
          </Typography>
          <EndDay value={endsOn} onChange={setTypedDay} />
          <Button
            variant="outlined"
            disabled={!rosters.data || inForce.isLoading || write.isPending || emails.length === 0}
            onClick={() => (kept?.automaticBy && endsOn ? setAsking(true) : keep())}
          >
            {translate('roster.keep.button')}
          </Button>
        </Box>
      )}
      {write.failure && <Notice>{write.failure}</Notice>}
      {earlier && <Changes earlier={earlier} {...checked} />}
      {isAsking && (
        <Confirmation about="replacing" onConfirm={keep} onClose={() => setAsking(false)}>
          <WhatIsApproved {...{ fileName, tabs, endsOn }} />
        </Confirmation>
      )}
    </Section>
  );
}

function Changes({
  earlier,
  declaration,
  emails,
  signUps,
}: Checked & { earlier: RosterInForce }): ReactElement {
  const translate = useTranslate();
  const { added, dropped } = useMemo(() => {
    const listed = new Set(emails);
    const accounts = new Map(signUps.map((row) => [rosterKey(text(row.email)), row]));
    const person = (email: string): Listed => ({ email, account: accounts.get(email) });
    return {
      added: emails.filter((email) => !earlier.has(email)).map(person),
      dropped: [...earlier.emails]
        .filter((email) => !listed.has(email) && accounts.get(email)?.status === 'approved')
        .map(person),
    };
  }, [earlier, emails, signUps]);
  const file = earlier.fileName;
  const { nameOf } = declaration;
  return (
    <>
      <People
        title={translate('roster.added', { count: added.length, file })}
        people={added}
        nameOf={nameOf}
      />
      <People
        title={translate('roster.dropped', { count: dropped.length })}
        people={dropped}
        nameOf={nameOf}
      />
      {dropped.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {translate('roster.droppedStay')}
        </Typography>
      )}
    </>
  );
}

interface Listed {
  email: string;
  account: Row | undefined;
}

function People(props: { title: string; people: Listed[]; nameOf: (row: Row) => string }): ReactElement {
  const translate = useTranslate();
  const { title, people, nameOf } = props;
  const fields = [
    { label: 'sheets.roster.email', text: ({ email }: Listed) => email },
    { label: 'sheets.roster.name', text: ({ account }: Listed) => (account ? nameOf(account) : '') },
  ];
  return (
    <>
      <Box sx={wrappingRow}>
        <Typography variant="h3" sx={{ mr: 'auto', overflowWrap: 'anywhere' }}>
          {title}
        </Typography>
        {people.length > 0 && <ExportSlot title={title} fields={fields} rows={people} />}
      </Box>
      {people.length > 0 && (
        <PlainTable
          label={title}
          limit={200}
          header={fields.map(({ label }) => translate.declared(label))}
          rows={people.map((person) => fields.map(({ text }) => text(person)))}
        />
      )}
    </>
  );
}
