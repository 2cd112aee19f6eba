import { Box, Button, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { useKeptState } from '../../hooks/keptWork.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { wrappingRow } from '../../ui/styles.ts';
import { DraftForm } from '../../views/record/DraftForm.tsx';
import { FormText } from '../../views/record/FormText.tsx';
import { valuesOf, type ProfileValues } from './overlayChanges.ts';
import { PictureInput } from './PictureInput.tsx';
import { ProfileHeader } from './ProfileHeader.tsx';
import { SkillsInput } from './SkillsInput.tsx';
import { useSaveProfile } from './useSaveProfile.ts';

const required =
  (label: string) =>
  (value: string): string | undefined =>
    value.trim() ? undefined : `${label} is required`;

export function ProfileForm({ onClose }: { onClose: () => void }): ReactElement {
  const admin = useAdmin();
  const saveProfile = useSaveProfile();
  const [isBusy, run] = useSingleFlight();
  const [opened] = useKeptState('profile.opened', valuesOf(admin));
  const save = (typed: ProfileValues): Promise<void> =>
    run(async () => (await saveProfile(opened, typed)) && onClose());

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
          label="First Name"
          validate={required('First Name')}
          autoComplete="given-name"
          autoFocus
        />
        <FormText
          source="lastName"
          label="Last Name"
          validate={required('Last Name')}
          autoComplete="family-name"
        />
        <TextField
          className="wide"
          label="Email"
          value={admin.email}
          helperText="This address cannot be changed."
          slotProps={{ htmlInput: { readOnly: true } }}
        />
        <FormText source="department" label="Department" />
        <FormText source="year" label="Year" />
        <FormText className="wide" source="bio" label="Bio" multiline rows={3} />
        <div className="wide">
          <SkillsInput />
        </div>
      </Box>
      <Box sx={{ ...wrappingRow, justifyContent: 'flex-end', mt: 2 }}>
        <Button disabled={isBusy} onClick={onClose}>
          Cancel
        </Button>
        <Button type="submit" variant="contained" disabled={isBusy}>
          {isBusy ? 'Saving...' : 'Save'}
        </Button>
      </Box>
    </DraftForm>
  );
}
