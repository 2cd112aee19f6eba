import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { translate } from '../../../i18n/index.ts';
import { jobTitle } from '../../../jobs/jobTitle.ts';
import { personPath } from '../../../paths.ts';
import { declarationOf } from '../../../resources/index.ts';
import { TextLink } from '../../../ui/controls.tsx';
import { Facts, type Fact } from '../../../ui/Facts.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { CLOSES_BACK, recordPath } from '../../../views/record/addresses.ts';
import { entryPath, jobPath } from '../../../timeline/historyPaths.ts';
import {
  adminName,
  changesOf,
  describeSide,
  listLabel,
  outcomeLabel,
  recordName,
  whyRefused,
} from '../../../timeline/entryWords.ts';
import { Moment } from '../../../timeline/entryParts.tsx';
import { hasPersonPages } from '../../../timeline/subject.ts';
import { Reason, takesReason } from './Reason.tsx';

const linkTo = (path: string, words: string): ReactElement => (
  <TextLink component={Link} to={path} state={CLOSES_BACK}>
    {words}
  </TextLink>
);

/** A person has a page even when their account is gone. */
function recordFact({ resource, recordId, action, outcome, author }: Entry): Fact {
  const list = declarationOf(resource);
  const person =
    resource === 'erasures' || (list && hasPersonPages(list))
      ? { id: recordId, email: '' }
      : resource === 'warnings' && author;
  if (person && (person.id || person.email)) {
    return {
      label: translate('journal.facts.record'),
      value: linkTo(personPath(person), translate('journal.drawer.openPerson')),
    };
  }
  return !list || (action === 'delete' && outcome === 'done')
    ? { label: translate('journal.facts.reference'), value: recordId }
    : {
        label: translate('journal.facts.record'),
        value: linkTo(
          recordPath(list, recordId),
          translate('journal.drawer.open', { noun: translate.declared(list.noun.one) }),
        ),
      };
}

export function EntryFacts({ entry }: { entry: Entry }): ReactElement {
  const { role } = useAdmin();
  const { action, outcome, admin, author, job, recordId, reason, overrode } = entry;
  const [before, after] = [describeSide(entry, 'before', '\n'), describeSide(entry, 'after', '\n')];
  const isLong = changesOf(entry).some(({ source }) => source !== 'status');

  const facts: (Fact | false)[] = [
    { label: translate('journal.facts.admin'), value: <span title={admin.email}>{adminName(admin)}</span> },
    { label: translate('journal.facts.when'), value: <Moment at={entry.at} /> },
    { label: translate('journal.facts.list'), value: listLabel(entry.resource) },
    { label: translate('journal.facts.outcome'), value: outcomeLabel(outcome) },
    author.email !== '' && {
      label: translate('journal.facts.personEmail'),
      value: author.email,
      isLong: true,
    },
    before !== '' && { label: translate('journal.facts.was'), value: before, isLong },
    after !== '' && {
      label: outcome === 'done' ? translate('journal.facts.became') : translate('journal.facts.askedFor'),
      value: after,
      isLong,
    },
    (reason !== '' || (takesReason([action]) && outcome !== 'refused')) && {
      label: translate('journal.facts.reason'),
      value: <Reason resource="history" line={entry} name={recordName(entry)} actions={[action]} />,
      isLong: true,
    },
    job.id !== '' && {
      label: translate('journal.facts.partOf'),
      value: linkTo(jobPath(role, job.id), jobTitle(job)),
      isLong: true,
    },
    overrode !== '' && {
      label: translate('journal.facts.overrode'),
      value: linkTo(entryPath(role, overrode), translate('journal.drawer.overridden')),
      isLong: true,
    },
    recordId !== '' && entry.resource !== 'ready-reasons' && { ...recordFact(entry), isLong: true },
  ];
  return (
    <>
      {outcome === 'refused' && (
        <Notice tone="gray" role="none">
          {translate(entry.copyState ? 'journal.drawer.failed' : 'journal.drawer.refused', {
            message: whyRefused(entry),
          })}
        </Notice>
      )}
      {outcome === 'unknown' && (
        <Notice tone="yellow" role="none">
          {translate('journal.drawer.unknown')}
        </Notice>
      )}
      <Facts facts={facts.filter((fact) => fact !== false)} />
    </>
  );
}
