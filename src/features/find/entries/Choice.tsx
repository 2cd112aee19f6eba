import { Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useId, type ReactElement, type ReactNode } from 'react';

interface ChoiceProps {
  label: string;
  isTicked: boolean;
  onChange: (isTicked: boolean) => void;
  /** Under the label: the words on which the admin decides. */
  children?: ReactNode;
}

const labelled = {
  alignItems: 'flex-start',
  pt: 1,
  pb: 0.5,
  overflowWrap: 'anywhere',
  '.MuiCheckbox-root': { my: -1 },
};
const detail = {
  ml: 3.5,
  overflowWrap: 'anywhere',
  mark: { bgcolor: 'tone.yellow.fill', color: 'tone.yellow.ink', fontWeight: 'bold' },
};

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
      <FormControlLabel label={label} control={box} sx={labelled} />
      {children && (
        <Typography id={id} variant="body2" color="textSecondary" sx={detail}>
          {children}
        </Typography>
      )}
    </div>
  );
}

/** For many of them, so that the rest of the dialog stays in view. */
export const scrollingChoices = {
  maxHeight: '32vh',
  overflowY: 'auto',
  flexShrink: 0,
  mx: -1.5,
  px: 1.5,
  pb: 1,
};
