import FlagIcon from '@mui/icons-material/FlagOutlined';
import { createdOn, dateRange, longText, select, text } from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';
import { NewCount } from './NewCount.ts';

export const anonymousReports = defineResource('anonymous-reports', {
  label: 'Anonymous Reports',
  noun: { one: 'report', many: 'reports' },
  icon: FlagIcon,
  recordRepresentation: (report) => report.title,
  fields: [
    text('title', 'Title'),
    longText('reason', 'Reason'),
    text('location', 'Location', { width: 1.5 }),
    createdOn('Reported'),
  ],
  filters: [select('title', 'Title'), ...dateRange()],
  texts: { search: 'Search by title or reason...' },
  views: { menuCount: NewCount },
});
