import { NO_OWNER, REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { text } from '../../../dataProvider/values.ts';
import type { Field } from '../../../fields/field.ts';
import { messageKey, translate, type MessageKey } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { Badge } from '../../../ui/Badge.tsx';
import type { Tone } from '../../../ui/tone.ts';

/** In the order of a case's life. */
export const STATES = new Map<string, { label: MessageKey; tone: Tone }>([
  ['new', { label: 'journal.cases.new', tone: 'red' }],
  ['in progress', { label: 'journal.cases.inProgress', tone: 'yellow' }],
  ['closed', { label: 'journal.cases.closed', tone: 'gray' }],
]);

function stateLabel(state: string): string {
  const known = STATES.get(state);
  return known ? translate(known.label) : '';
}

const state: Field = {
  source: 'state',
  label: messageKey('journal.cases.state'),
  kind: 'choice',
  width: '112px',
  text: (report) => stateLabel(text(report.state)),
  cell: (report) => <Badge tone={STATES.get(text(report.state))?.tone ?? 'gray'}>{state.text(report)}</Badge>,
  sortValue: (report) => [...STATES.keys()].indexOf(text(report.state)),
};

const owner: Field = {
  source: 'owner',
  label: messageKey('journal.cases.owner'),
  kind: 'choice',
  width: 1.5,
  text: (report) => text(report.owner),
};

/** Gives the list of reports the columns, filters and views of their cases. */
export const withCases = (list: Declaration, views: Declaration['views']): Declaration =>
  list.name === REPORTS
    ? {
        ...list,
        views: { ...list.views, ...views },
        fields: [...list.fields, state, owner],
        filters: [
          {
            kind: 'fixed',
            source: 'state',
            label: messageKey('journal.cases.state'),
            options: [...STATES.keys()],
            nameOf: stateLabel,
          },
          {
            kind: 'select',
            source: 'owner',
            label: messageKey('journal.cases.owner'),
            optionOf: (report) => owner.text(report) || NO_OWNER,
            nameOf: (name) => (name === NO_OWNER ? translate('journal.cases.nobody') : name),
          },
          ...list.filters,
        ],
      }
    : list;
