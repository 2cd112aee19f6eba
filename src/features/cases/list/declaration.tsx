import CaseIcon from '@mui/icons-material/WorkOutlineOutlined';
import { NO_CASE_OWNER, type Case, type Category } from '../../../dataProvider/journal/caseFile.ts';
import { namesOf, type Colleague } from '../../../dataProvider/journal/entries.ts';
import type { Field } from '../../../fields/field.ts';
import type { FilterField } from '../../../fields/filters.ts';
import { day } from '../../../fields/index.ts';
import { messageKey, translate, type MessageKey } from '../../../i18n/index.ts';
import { defineJournalList, type Declaration } from '../../../resources/declaration.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { CasePage } from '../file/CasePage.tsx';
import { CASES, categoryName, ownerName, titleOf } from '../caseWords.ts';
import { stateField, stateLabel, STATES } from '../reports/withCases.tsx';
import { Reassign } from './Reassign.tsx';

const due = day('dueDay', messageKey('cases.due'));

const fields: Field<Case>[] = [
  { source: 'title', label: messageKey('cases.title'), width: 4, text: titleOf },
  {
    source: 'reference',
    label: messageKey('cases.reference'),
    width: '96px',
    text: ({ reference }) => reference,
  },
  {
    source: 'category',
    label: messageKey('cases.category'),
    kind: 'choice',
    width: 1.5,
    onPhone: 'never',
    text: ({ category }) => (category ? categoryName(category) : ''),
  },
  {
    source: 'isUrgent',
    label: messageKey('cases.urgent'),
    kind: 'choice',
    width: '80px',
    onPhone: 'first',
    text: ({ isUrgent }) => (isUrgent ? translate('common.yes') : ''),
    cell: ({ state }) => (
      <Badge tone={state === 'closed' ? 'gray' : 'red'}>{translate('cases.urgent')}</Badge>
    ),
  },
  stateField as unknown as Field<Case>,
  {
    source: 'owner',
    label: messageKey('cases.owner'),
    kind: 'choice',
    width: 1.5,
    onPhone: 'uncut',
    text: ({ owner, needsOwner }) =>
      needsOwner ? translate('cases.needsOwner') : owner ? ownerName(owner) : '',
    cell: ({ owner, needsOwner }) =>
      needsOwner ? <Badge tone="yellow">{translate('cases.needsOwner')}</Badge> : ownerName(owner),
  },
  {
    ...due,
    cell: (kept) =>
      kept.isOverdue ? (
        <Badge tone="red">{translate('cases.overdueSince', { day: due.text(kept) })}</Badge>
      ) : (
        due.text(kept)
      ),
  },
];

const choice = (
  source: string,
  label: MessageKey,
  names: Map<string, string>,
): FilterField<string, Case> => ({
  kind: 'fixed',
  source,
  label,
  anyLabel: messageKey('cases.list.any'),
  options: [...names.keys()],
  nameOf: (option) => names.get(option) ?? option,
});

/** Made for a campus, whose categories and admins are what its filters offer. */
export function declareCases(categories: Category[], admins: Colleague[]): Declaration {
  const yes = new Map([['true', translate('common.yes')]]);
  return defineJournalList<Case>('cases', {
    label: messageKey('cases.label'),
    noun: CASES,
    icon: CaseIcon,
    recordRepresentation: titleOf,
    canCreate: true,
    fields,
    filters: [
      choice(
        'state',
        'cases.state',
        new Map([
          ['open', translate('cases.open')],
          ...[...STATES.keys()].map((state) => [state, stateLabel(state)] as const),
        ]),
      ),
      choice(
        'owner',
        'cases.owner',
        new Map([[NO_CASE_OWNER, translate('cases.nobody')], ...namesOf(admins)]),
      ),
      choice('category', 'cases.category', new Map(categories.map((one) => [one.id, categoryName(one)]))),
      choice('isUrgent', 'cases.urgent', yes),
      choice('isOverdue', 'cases.overdue', yes),
      choice('needsOwner', 'cases.needsOwner', yes),
      { kind: 'day', source: 'dueDay_lte', label: messageKey('cases.list.dueBy') },
      { kind: 'day', source: 'arrivedDay_gte', label: messageKey('cases.list.arrivedFrom') },
      { kind: 'day', source: 'arrivedDay_lte', label: messageKey('cases.list.arrivedTo') },
    ],
    texts: { search: messageKey('cases.list.search'), add: messageKey('cases.start.title') },
    views: { bulkActions: Reassign },
    pages: { detail: CasePage },
    beforeExport: (api, exported) => api.traceCaseExport({ ids: exported.map(({ id }) => id) }),
  });
}
