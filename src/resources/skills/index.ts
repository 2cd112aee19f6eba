import SkillIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import { createdAt, dateRange, text } from '../../fields/index.ts';
import { defineResource } from '../declaration.ts';
import { ErrorToast } from './ErrorToast.ts';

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
  texts: {
    search: 'Search by name',
    addTitle: 'Add New Skill',
    deleteWarning: 'Everyone who has a deleted skill loses it from their profile.',
  },
  searchDelayMs: 400,
  uniqueBy: ['name'],
  views: { saveError: ErrorToast },
});
