import { NO_OWNER, REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { text } from '../../../dataProvider/values.ts';
import type { Field } from '../../../fields/field.ts';
import { messageKey, translate, type MessageKey } from '../../../i18n/index.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { Badge } from '../../../ui/Badge.tsx';
import type { Tone } from '../../../ui/tone.ts';

/** In the order of a case's life. */
export const STATES = new Map<string, { label: MessageKey; tone: Tone }>([
  ['new', { label: 'cases.new', tone: 'red' }],
  ['in progress', { label: 'cases.inProgress', tone: 'yellow' }],
  ['closed', { label: 'cases.closed', tone: 'gray' }],
]);

export function stateLabel(state: string): string {
  const known = STATES.get(state);
  return known ? translate(known.label) : '';
}

export const stateField: Field = {
  source: 'state',
  label: messageKey('cases.state'),
  kind: 'choice',
  width: '112px',
  text: (report) => stateLabel(text(report.state)),
  cell: (report) => (
    <Badge tone={STATES.get(text(report.state))?.tone ?? 'gray'}>{stateField.text(report)}</Badge>
  ),
  sortValue: (report) => [...STATES.keys()].indexOf(text(report.state)),
};

const owner: Field = {
  source: 'owner',
  label: messageKey('cases.owner'),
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
        fields: [...list.fields, stateField, owner],
        filters: [
          {
            kind: 'fixed',
            source: 'state',
            label: messageKey('cases.state'),
            options: [...STATES.keys()],
            nameOf: stateLabel,
          },
          {
            kind: 'select',
            source: 'owner',
            label: messageKey('cases.owner'),
            optionOf: (report) => owner.text(report) || NO_OWNER,
            nameOf: (name) => (name === NO_OWNER ? translate('cases.nobody') : name),
          },
          ...list.filters,
        ],
      }
    : list;
