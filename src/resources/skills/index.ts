import SkillIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { createdAt, dateRange, text } from '../../fields/index.ts';
import { messageKey } from '../../i18n/index.ts';
import { defineResource } from '../declaration.ts';
import { ErrorToast } from './ErrorToast.ts';

export const skills = defineResource('skills', {
  label: messageKey('resources.skills.label'),
  noun: { one: messageKey('resources.skills.one'), many: messageKey('resources.skills.many') },
  icon: SkillIcon,
  recordRepresentation: (skill) => skill.name,
  fields: [
    text('name', messageKey('resources.column.skill'), {
      inputLabel: messageKey('resources.skills.inputLabel'),
      required: messageKey('resources.required.skillName'),
    }),
    createdAt(messageKey('resources.column.added')),
  ],
  filters: dateRange(),
  texts: {
    search: messageKey('resources.skills.search'),
    addTitle: messageKey('resources.skills.addTitle'),
    deleteWarning: messageKey('resources.skills.deleteWarning'),
  },
  searchDelayMs: 400,
  uniqueBy: ['name'],
  views: { saveError: ErrorToast },
});
