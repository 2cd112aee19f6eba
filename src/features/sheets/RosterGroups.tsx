import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { columnsOf } from '../../fields/field.ts';
import { reviewPath } from '../../paths.ts';
import type { Tone } from '../../ui/tone.ts';
import { grouped } from '../../i18n/index.ts';
import { capitalise, counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { cellsOfEntry, type Roster, type SignUpGroups } from './core/roster.ts';
import { downloadRows } from './download.ts';
import { Group, LinesGroup } from './Group.tsx';

export type SignUp = Row & { email: string; status: string };

export function RosterGroups({ match }: { match: Roster & SignUpGroups<SignUp> }): ReactElement {
  const { name, role, noun, fields, nameOf } = useRowList().declaration;
  const navigate = useNavigate();

  const signUps = (title: string, tone: Tone, items: SignUp[], action?: ReactElement): ReactElement => (
    <Group
      {...{ title, tone, items, action }}
      header={['Name', 'Email', 'Status']}
      cellsOf={(row) => [nameOf(row), row.email, capitalise(row.status)]}
      onExport={(format) => downloadRows(format, title, columnsOf(fields), items)}
    />
  );

  function review(): void {
    const state = {
      ids: match.notOnRoster.map(({ id }) => id),
      description: `the ${noun.many} who are not on the roster`,
    };
    void navigate(`${reviewPath(role)}?${new URLSearchParams({ kind: name })}`, { state });
  }

  return (
    <>
      <Typography variant="body2">{sumOf(match)}</Typography>
      {signUps('Pending and on the roster', 'green', match.onRoster)}
      {signUps(
        'Pending and not on the roster',
        'yellow',
        match.notOnRoster,
        <Button size="small" variant="outlined" onClick={review}>
          Review these
        </Button>,
      )}
      {signUps('Already decided', 'gray', match.decided)}
      <Group
        title="On the roster but not signed up"
        tone="blue"
        items={match.notSignedUp}
        header={['Line', ...match.columns]}
        cellsOf={(entry) => [entry.line.number, ...cellsOfEntry(match, entry)]}
      />
      <LinesGroup title="Lines with no usable email" tone="red" lines={match.unusable} />
      {match.repeats.length > 0 && (
        <Group
          title="Repeated lines"
          tone="gray"
          items={match.repeats}
          endsInReason
          header={['Line', 'Email', 'Why']}
          cellsOf={({ line, email, repeatsLine }) => [line.number, email, `Repeats line ${repeatsLine}`]}
        />
      )}
    </>
  );
}

/** Lets the admin hold the result against the length of the file. */
function sumOf({ signedUp, notSignedUp, unusable, repeats }: Roster): string {
  const parts = Object.entries({
    'signed up': signedUp.length,
    'not signed up': notSignedUp.length,
    'with no usable email': unusable.length,
    repeated: repeats.length,
  }).filter(([, count]) => count > 0);
  const total = parts.reduce((sum, [, count]) => sum + count, 0);
  const words = parts.map(([kind, count]) => `${grouped(count)} ${kind}`);
  return `${counted(total, { one: 'line', many: 'lines' })} read: ${words.join(', ')}.`;
}
