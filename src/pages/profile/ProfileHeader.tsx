import { Box, Typography } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { fullName } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Badge } from '../../ui/Badge.tsx';
import { shorten } from '../../ui/words.ts';

export const AVATAR_SIZE = 84;

export function ProfileHeader({ avatar }: { avatar: ReactNode }): ReactElement {
  const translate = useTranslate();
  const admin = useAdmin();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 2.5, mb: 3 }}>
      {avatar}
      <div>
        <Typography variant="h2" sx={{ mb: 0.5, fontSize: 'h1.fontSize' }}>
          {shorten(fullName(admin) || admin.email)}
        </Typography>
        <Badge tone="blue">
          {translate(admin.role === 'superAdmin' ? 'pages.profile.superAdmin' : 'pages.profile.collegeAdmin')}
        </Badge>
      </div>
    </Box>
  );
}
