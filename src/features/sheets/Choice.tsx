import { Box } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { Label } from '../../ui/controls.tsx';
import { Select } from '../../ui/Select.tsx';
import { shorten } from '../../ui/words.ts';

interface ChoiceProps {
  label: string;
  value: string;
  options: string[];
  wordsFor?: (option: string) => string;
  onChange: (option: string) => void;
}

export function Choice({ label, value, options, wordsFor = shorten, onChange }: ChoiceProps): ReactElement {
  const id = useId();
  return (
    <Box sx={{ minWidth: 0, '.MuiInputBase-root': { minWidth: 160 } }}>
      <Label htmlFor={id}>{label}</Label>
      <Select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {wordsFor(option)}
          </option>
        ))}
      </Select>
    </Box>
  );
}
