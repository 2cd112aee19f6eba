import { Link as MuiLink } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { declarationOf } from '../../../resources/index.ts';
import { Facts, type Fact } from '../../../ui/Facts.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import { entryPath, jobPath } from '../addresses.ts';
import { adminName, changesOf, describeSide, listLabel, OUTCOME_WORDS, recordName } from '../entryWords.ts';
import { Moment } from '../Moment.tsx';
import { Reason, takesReason } from './Reason.tsx';

const linkTo = (path: string, words: string): ReactElement => (
  <MuiLink component={Link} to={path} state={CLOSES_BACK} underline="hover">
    {words}
  </MuiLink>
);

export function EntryFacts({ entry }: { entry: Entry }): ReactElement {
  const { role } = useAdmin();
  const { action, outcome, admin, job, recordId, reason, overrode } = entry;
  const list = declarationOf(entry.resource);
  const isStillThere = recordId !== '' && !(action === 'delete' && outcome === 'done');
  const [before, after] = [describeSide(entry, 'before', '\n'), describeSide(entry, 'after', '\n')];
  const isLong = changesOf(entry).some(({ source }) => source !== 'status');

  const facts: (Fact | false)[] = [
    { label: 'Admin', value: <span title={admin.email}>{adminName(admin)}</span> },
    { label: 'When', value: <Moment at={entry.at} /> },
    { label: 'List', value: listLabel(entry.resource) },
    { label: 'Outcome', value: OUTCOME_WORDS[outcome] },
    before !== '' && { label: 'Was', value: before, isLong },
    after !== '' && { label: outcome === 'done' ? 'Became' : 'Asked for', value: after, isLong },
    (reason !== '' || (takesReason([action]) && outcome !== 'refused')) && {
      label: 'Reason',
      value: <Reason resource="history" line={entry} name={recordName(entry)} actions={[action]} />,
      isLong: true,
    },
    job.id !== '' && { label: 'Part of', value: linkTo(jobPath(role, job.id), job.label), isLong: true },
    overrode !== '' && {
      label: 'Overrode',
      value: linkTo(entryPath(role, overrode), 'A colleague’s change'),
      isLong: true,
    },
    recordId !== '' && {
      label: list && isStillThere ? 'Record' : 'Record id',
      value:
        list && isStillThere ? linkTo(recordPath(list, recordId), `Open the ${list.noun.one}`) : recordId,
      isLong: true,
    },
  ];
  return (
    <>
      {outcome === 'refused' && (
        <Notice tone="gray" role="none">{`Nothing was changed. ${entry.message}`}</Notice>
      )}
      {outcome === 'unknown' && (
        <Notice tone="yellow" role="none">
          The platform’s answer was never seen, so this may or may not have been carried out.
        </Notice>
      )}
      <Facts facts={facts.filter((fact) => fact !== false)} />
    </>
  );
}
