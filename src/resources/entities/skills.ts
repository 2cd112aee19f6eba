import SkillIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { createdAt, dateRange, text } from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';

export const skills = defineResource('skills', {
  label: 'Skills',
  noun: { one: 'skill', many: 'skills' },
  icon: SkillIcon,
  recordRepresentation: (skill) => skill.name,
  fields: [
    text('name', 'Skill', { inputLabel: 'Skill Name', required: 'Skill name is required' }),
    createdAt('Added'),
  ],
  filters: dateRange(),
  texts: { search: 'Search by name', addTitle: 'Add New Skill' },
  searchDelayMs: 400,
  uniqueBy: ['name'],
  toastsSaveErrors: true,
});
