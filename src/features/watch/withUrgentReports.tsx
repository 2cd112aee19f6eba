import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import type { Field } from '../../fields/field.ts';
import { messageKey, translate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Badge } from '../../ui/Badge.tsx';

const marked = (title: Field): Field => ({
  ...title,
  cell(report) {
    const words = title.cell?.(report) ?? title.text(report);
    if (report.isUrgent !== true) return words;
    return (
      <span className="text">
        <Badge tone="red">{translate('common.urgent')}</Badge> <bdi>{words}</bdi>
      </span>
    );
  },
});

const inDrawer: Field = {
  source: 'isUrgent',
  label: messageKey('common.urgent'),
  kind: 'choice',
  text: ({ isUrgent }) => (isUrgent === true ? translate('common.yes') : ''),
};

/** Marks the urgent reports, which the dataProvider puts first. */
export const withUrgentReports = (list: Declaration): Declaration =>
  list.name === REPORTS
    ? {
        ...list,
        fields: [...list.fields.map((field, index) => (index === 0 ? marked(field) : field)), inDrawer],
      }
    : list;
