import EditIcon from '@mui/icons-material/EditOutlined';
import { Box, Button, Chip } from '@mui/material';
import type { ReactElement } from 'react';
import { fullName } from '../../dataProvider/records.ts';
import { useKeptState } from '../../hooks/keptWork.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Page } from '../../ui/Page.tsx';
import { Thumbnail } from '../../ui/Picture.tsx';
import { wrappingRow } from '../../ui/styles.ts';
import { UNKNOWN } from '../../ui/words.ts';
import { AVATAR_SIZE, ProfileHeader } from './ProfileHeader.tsx';
import { ProfileForm } from './ProfileForm.tsx';
import { useSkills } from './useSkills.ts';

export function Profile(): ReactElement {
  const translate = useTranslate();
  const [isEditing, setEditing] = useKeptState('profile.isEditing', false);
  const edit = (
    <Button variant="contained" startIcon={<EditIcon />} onClick={() => setEditing(true)}>
      {translate('common.edit')}{' '}
    </Button>
  );
  return (
    <Box sx={{ maxWidth: 760 }}>
      <Page title={translate('pages.profile.title')} actions={!isEditing && edit}>
        <Card sx={{ p: { xs: 2, sm: 3 } }}>
          {isEditing ? <ProfileForm onClose={() => setEditing(false)} /> : <ProfileView />}
        </Card>
      </Page>
    </Box>
  );
}

function ProfileView(): ReactElement {
  const translate = useTranslate();
  const admin = useAdmin();
  const { nameOf } = useSkills(admin.skill.some(({ name }) => name === ''));
  const skills = admin.skill.length > 0 && (
    <Box sx={wrappingRow}>
      {admin.skill.map(({ id }, index) => (
        <Chip key={index} label={nameOf(id)} />
      ))}
    </Box>
  );
  const facts = [
    { label: translate('pages.profile.email'), value: admin.email },
    { label: translate('pages.profile.department'), value: admin.department },
    { label: translate('pages.profile.year'), value: admin.year },
    { label: translate('pages.profile.university'), value: admin.university.universityName },
    { label: translate('pages.profile.campus'), value: admin.campus || admin.university.campus },
    { label: translate('pages.profile.bio'), value: admin.bio, isLong: true },
    { label: translate('pages.profile.skills'), value: skills, isLong: true },
  ];
  return (
    <>
      <ProfileHeader
        avatar={<Thumbnail src={admin.profilePicture} personName={fullName(admin)} size={AVATAR_SIZE} />}
      />
      <Facts facts={facts.map((fact) => ({ ...fact, value: fact.value || UNKNOWN }))} />
    </>
  );
}
