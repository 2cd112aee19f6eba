import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface ChoiceProps {
  label: string;
  isTicked: boolean;
  onChange: (isTicked: boolean) => void;
  /** Under the label: the words on which the admin decides. */
  children?: ReactNode;
}

/** A box to tick in a confirmation. */
export function Choice({ label, isTicked, onChange, children }: ChoiceProps): ReactElement {
  const id = useId();
  const box = (
    <Checkbox
      size="small"
      checked={isTicked}
      onChange={(_event, isChecked) => onChange(isChecked)}
      slotProps={{ input: { 'aria-describedby': children ? id : undefined } }}
    />
  );
  return (
    <div>
      <FormControlLabel label={label} control={box} sx={{ overflowWrap: 'anywhere' }} />
      {children && (
        <Typography
          id={id}
          variant="body2"
          color="textSecondary"
          sx={{ ml: 3.5, mt: -0.75, overflowWrap: 'anywhere' }}
        >
          {children}
        </Typography>
      )}
    </div>
  );
}

/** For many of them, so that the rest of the dialog stays in view. */
export const scrollingChoices = { maxHeight: '28vh', overflowY: 'auto', flexShrink: 0, mx: -1.5, px: 1.5 };
