import { styled } from '@mui/material';

export const SectionTitle = styled('h2')(({ theme }) => ({ ...theme.typography.h2, margin: '0 0 8px' }));
