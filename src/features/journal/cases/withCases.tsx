import { NO_OWNER, REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import { text } from '../../../dataProvider/values.ts';
import type { Field } from '../../../fields/field.ts';
import type { Declaration } from '../../../resources/declaration.ts';
import { Badge } from '../../../ui/Badge.tsx';
import type { Tone } from '../../../ui/tone.ts';
import { capitalise } from '../../../ui/words.ts';

/** In the order of a case's life. */
export const STATE_TONES = new Map<string, Tone>([
  ['new', 'red'],
  ['in progress', 'yellow'],
  ['closed', 'gray'],
]);

const state: Field = {
  source: 'state',
  label: 'State',
  kind: 'choice',
  width: '112px',
  text: (report) => capitalise(text(report.state)),
  cell: (report) => <Badge tone={STATE_TONES.get(text(report.state)) ?? 'gray'}>{state.text(report)}</Badge>,
  sortValue: (report) => [...STATE_TONES.keys()].indexOf(text(report.state)),
};

const owner: Field = {
  source: 'owner',
  label: 'Owner',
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
          { kind: 'fixed', source: 'state', label: 'State', options: [...STATE_TONES.keys()] },
          {
            kind: 'select',
            source: 'owner',
            label: 'Owner',
            optionOf: (report) => owner.text(report) || NO_OWNER,
          },
          ...list.filters,
        ],
      }
    : list;
