import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { fullName } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { Badge } from '../../ui/Badge.tsx';
import { shorten } from '../../ui/words.ts';

export const AVATAR_SIZE = 84;

export function ProfileHeader({ avatar }: { avatar: ReactNode }): ReactElement {
  const admin = useAdmin();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 2.5, mb: 3 }}>
      {avatar}
      <div>
        <Typography variant="h2" sx={{ mb: 0.5, fontSize: '1.25rem' }}>
          {shorten(fullName(admin) || admin.email)}
        </Typography>
        <Badge tone="blue">{admin.role === 'superAdmin' ? 'Super Admin' : 'College Admin'}</Badge>
      </div>
    </Box>
  );
}
