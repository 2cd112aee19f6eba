import { Checkbox, FormControlLabel } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Notice } from '../../ui/Notice.tsx';

interface HiddenRowsProps {
  count: number;
  isIncluded: boolean;
  onChange: (isIncluded: boolean) => void;
}

export function HiddenRowsNotice({ count, isIncluded, onChange }: HiddenRowsProps): ReactElement | null {
  const translate = useTranslate();
  if (count === 0) return null;
  const checkbox = (
    <FormControlLabel
      label={translate('sheets.file.includeHidden')}
      control={
        <Checkbox size="small" checked={isIncluded} onChange={(_, isChecked) => onChange(isChecked)} />
      }
      sx={{ mr: 0 }}
    />
  );
  return (
    <Notice tone="yellow" actions={checkbox}>
      {translate(isIncluded ? 'sheets.file.hiddenIn' : 'sheets.file.hiddenOut', { count })}
    </Notice>
  );
}
