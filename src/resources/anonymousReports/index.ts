import FlagIcon from '@mui/icons-material/FlagOutlined';
import { createdOn, dateRange, longText, select, text } from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';
import { NewCount } from './NewCount.ts';

export const anonymousReports = defineResource('anonymous-reports', {
  label: messageKey('resources.reports.label'),
  noun: { one: messageKey('resources.reports.one'), many: messageKey('resources.reports.many') },
  icon: FlagIcon,
  recordRepresentation: (report) => report.title,
  fields: [
    text('title', messageKey('resources.column.title')),
    longText('reason', messageKey('resources.column.reason')),
    text('location', messageKey('resources.column.location'), { width: 1.5 }),
    createdOn(messageKey('resources.column.reported')),
  ],
  filters: [select('title', messageKey('resources.column.title')), ...dateRange()],
  texts: { search: messageKey('resources.reports.search') },
  views: { menuCount: NewCount },
});
