import { styled } from '@mui/material';

/** A key of the keyboard. */
export const Key = styled('kbd')(({ theme }) => ({
  display: 'inline-block',
  minWidth: 20,
  padding: '0 5px',
  border: '1px solid',
  borderRadius: theme.shape.small,
  fontFamily: 'inherit',
  fontSize: theme.typography.overline.fontSize,
  fontWeight: theme.typography.fontWeightBold,
  lineHeight: '18px',
  textAlign: 'center',
  whiteSpace: 'nowrap',
}));
