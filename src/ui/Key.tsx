import { styled } from '@mui/material';

export const Key = styled('kbd')({
  display: 'inline-block',
  minWidth: 20,
  padding: '0 5px',
  border: '1px solid',
  borderRadius: 5,
  font: 'inherit',
  fontSize: '0.6875rem',
  fontWeight: 600,
  lineHeight: '18px',
  textAlign: 'center',
  whiteSpace: 'nowrap',
});
