import { Box, Button, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { useKeptState } from '../../hooks/keptWork.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { type MessageKey, useTranslate } from '../../i18n/index.ts';
import { wrappingRow } from '../../ui/styles.ts';
import { DraftForm } from '../../views/record/DraftForm.tsx';
import { FormText } from '../../views/record/FormText.tsx';
import { valuesOf, type ProfileValues } from './overlayChanges.ts';
import { PictureInput } from './PictureInput.tsx';
import { ProfileHeader } from './ProfileHeader.tsx';
import { SkillsInput } from './SkillsInput.tsx';
import { useSaveProfile } from './useSaveProfile.ts';

export function ProfileForm({ onClose }: { onClose: () => void }): ReactElement {
  const translate = useTranslate();
  const admin = useAdmin();
  const saveProfile = useSaveProfile();
  const [isBusy, run] = useSingleFlight();
  const [opened] = useKeptState('profile.opened', valuesOf(admin));
  const save = (typed: ProfileValues): Promise<void> =>
    run(async () => (await saveProfile(opened, typed)) && onClose());
  const required =
    (key: MessageKey) =>
    (value: string): string | undefined =>
      value.trim() ? undefined : translate('pages.profile.required', { label: translate(key) });

  return (
    <DraftForm draftKey="profile.form" stored={opened} onSubmit={save}>
      <ProfileHeader avatar={<PictureInput />} />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: 'minmax(0, 1fr)', sm: '1fr 1fr' },
          gap: 2.5,
          '.wide': { gridColumn: '1 / -1' },
        }}
      >
        <FormText
          source="firstName"
          label={translate('pages.profile.firstName')}
          validate={required('pages.profile.firstName')}
          autoComplete="given-name"
          autoFocus
        />
        <FormText
          source="lastName"
          label={translate('pages.profile.lastName')}
          validate={required('pages.profile.lastName')}
          autoComplete="family-name"
        />
        <TextField
          className="wide"
          label={translate('pages.profile.email')}
          value={admin.email}
          helperText={translate('pages.profile.emailFixed')}
          slotProps={{ htmlInput: { readOnly: true } }}
        />
        <FormText source="department" label={translate('pages.profile.department')} />
        <FormText source="year" label={translate('pages.profile.year')} />
        <FormText className="wide" source="bio" label={translate('pages.profile.bio')} multiline rows={3} />
        <div className="wide">
          <SkillsInput />
        </div>
      </Box>
      <Box sx={{ ...wrappingRow, justifyContent: 'flex-end', mt: 2 }}>
        <Button disabled={isBusy} onClick={onClose}>
          {translate('common.cancel')}{' '}
        </Button>
        <Button type="submit" variant="contained" disabled={isBusy}>
          {translate(isBusy ? 'pages.profile.saving' : 'common.save')}
        </Button>
      </Box>
    </DraftForm>
  );
}
