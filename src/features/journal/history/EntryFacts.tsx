import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { personPath } from '../../../paths.ts';
import { declarationOf } from '../../../resources/index.ts';
import { classed } from '../../../ui/classed.tsx';
import { Facts, type Fact } from '../../../ui/Facts.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import { entryPath, jobPath } from '../historyPaths.ts';
import { adminName, changesOf, describeSide, listLabel, OUTCOME_WORDS, recordName } from '../entryWords.ts';
import { Moment } from '../Moment.tsx';
import { hasPersonPages } from '../timeline/subject.ts';
import { Reason, takesReason } from './Reason.tsx';

const RouteLink = classed(Link, 'TextLink');

const linkTo = (path: string, words: string): ReactElement => (
  <RouteLink to={path} state={CLOSES_BACK}>
    {words}
  </RouteLink>
);

/** A person has a page even when their account is gone. */
function recordFact({ resource, recordId, action, outcome }: Entry): Fact {
  const list = declarationOf(resource);
  if (list && hasPersonPages(list)) {
    return { label: 'Record', value: linkTo(personPath({ id: recordId, email: '' }), 'Open their page') };
  }
  return !list || (action === 'delete' && outcome === 'done')
    ? { label: 'Record id', value: recordId }
    : { label: 'Record', value: linkTo(recordPath(list, recordId), `Open the ${list.noun.one}`) };
}

export function EntryFacts({ entry }: { entry: Entry }): ReactElement {
  const { role } = useAdmin();
  const { action, outcome, admin, job, recordId, reason, overrode } = entry;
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
    recordId !== '' && { ...recordFact(entry), isLong: true },
  ];
  return (
    <>
      {outcome === 'refused' && (
        <Notice
          tone="gray"
          role="none"
        >{`${entry.copyState ? 'The platform failed, perhaps after deleting it.' : 'Nothing was changed.'} ${entry.message}`}</Notice>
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
