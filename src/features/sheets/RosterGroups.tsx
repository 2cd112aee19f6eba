import { Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { Row } from '../../dataProvider/records.ts';
import { columnsOf } from '../../fields/field.ts';
import { type MessageKey, type Translate, useTranslate } from '../../i18n/index.ts';
import { reviewPath } from '../../paths.ts';
import type { Tone } from '../../ui/tone.ts';
import { useRowList } from '../../views/list/rowList.ts';
import {
  cellsOfEntry,
  type Entry,
  type PlacedLine,
  type Roster,
  type SignUpGroups,
} from './compare/roster.ts';
import { downloadRows } from './download.ts';
import { contentOf, Group } from './Group.tsx';
import { nameOfPart } from './RosterParts.tsx';

export type SignUp = Row & { email: string; status: string };

interface RosterGroupsProps {
  match: Roster & SignUpGroups<SignUp>;
  includesHidden: boolean;
}

export function RosterGroups({ match, includesHidden }: RosterGroupsProps): ReactElement {
  const translate = useTranslate();
  const { name, role, noun, fields, nameOf } = useRowList().declaration;
  const navigate = useNavigate();
  const statusOf = fields.find(({ source }) => source === 'status')?.text;
  const hasTabs = match.tabs.length > 1;
  const place = [...(hasTabs ? [translate('sheets.roster.tab')] : []), translate('sheets.line')];
  const placeOf = ({ tab, line }: PlacedLine): (string | number)[] =>
    hasTabs ? [tab, line.number] : [line.number];

  const signUps = (title: MessageKey, tone: Tone, items: SignUp[], action?: ReactElement): ReactElement => (
    <Group
      {...{ tone, items, action }}
      title={translate(title)}
      header={[
        translate('sheets.roster.name'),
        translate('sheets.roster.email'),
        translate('sheets.roster.status'),
      ]}
      cellsOf={(row) => [nameOf(row), row.email, statusOf?.(row) ?? row.status]}
      onExport={(format) => downloadRows(format, title, columnsOf(fields), items)}
    />
  );

  const lines = (title: MessageKey, tone: Tone, items: PlacedLine[]): ReactElement => (
    <Group
      {...{ tone, items }}
      title={translate(title)}
      header={[...place, translate('sheets.content')]}
      cellsOf={(item) => [...placeOf(item), contentOf(item.line)]}
    />
  );

  const explained = <Item extends Entry>(
    title: MessageKey,
    items: Item[],
    why: (item: Item) => string,
  ): ReactElement | false =>
    items.length > 0 && (
      <Group
        title={translate(title)}
        tone="gray"
        items={items}
        endsInReason
        header={[...place, translate('sheets.roster.email'), translate('sheets.why')]}
        cellsOf={(item) => [...placeOf(item), item.email, why(item)]}
      />
    );

  function reviewButton(rows: SignUp[], what: MessageKey): ReactElement {
    const state = {
      ids: rows.map(({ id }) => id),
      description: translate(what, { noun: translate.declared(noun.many) }),
    };
    const path = `${reviewPath(role)}?${new URLSearchParams({ kind: name })}`;
    return (
      <Button size="small" variant="outlined" onClick={() => void navigate(path, { state })}>
        {translate('sheets.roster.review')}
      </Button>
    );
  }

  return (
    <>
      <Typography variant="body2">{sumOf(match, translate)}</Typography>
      {signUps('sheets.roster.onRoster', 'green', match.onRoster)}
      {match.removedBefore.length > 0 &&
        signUps(
          'sheets.roster.removedBefore',
          'red',
          match.removedBefore,
          reviewButton(match.removedBefore, 'sheets.roster.removed'),
        )}
      {signUps(
        'sheets.roster.notOnRoster',
        'yellow',
        match.notOnRoster,
        reviewButton(match.notOnRoster, 'sheets.roster.absent'),
      )}
      {signUps('sheets.roster.decided', 'gray', match.decided)}
      <Group
        title={translate('sheets.roster.notSignedUp')}
        tone="blue"
        items={match.notSignedUp}
        header={[...place, ...match.columns]}
        cellsOf={(entry) => [...placeOf(entry), ...cellsOfEntry(match, entry)]}
      />
      {lines('sheets.roster.unusable', 'red', match.unusable)}
      {explained('sheets.roster.leftOut', match.leftOut, ({ unticked }) =>
        translate('sheets.roster.unticked', { name: nameOfPart(unticked, match) }),
      )}
      {explained('sheets.roster.repeats', match.repeats, ({ tab, first }) =>
        translate(tab === first.tab ? 'sheets.repeatsLine' : 'sheets.roster.repeatsTab', {
          line: String(first.line.number),
          tab: first.tab,
        }),
      )}
      {!includesHidden && match.hidden.length > 0 && lines('sheets.file.hidden', 'gray', match.hidden)}
    </>
  );
}

const KINDS = ['signedUp', 'notSignedUp', 'unusable', 'repeats', 'leftOut'] as const;

/** Lets the admin hold the result against the length of the file. */
function sumOf(roster: Roster, translate: Translate): string {
  const kinds = KINDS.filter((kind) => roster[kind].length > 0);
  return translate('sheets.roster.read', {
    count: kinds.reduce((sum, kind) => sum + roster[kind].length, 0),
    kinds: kinds
      .map((kind) => translate(`sheets.roster.counts.${kind}`, { count: roster[kind].length }))
      .join(', '),
  });
}
