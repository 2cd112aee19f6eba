import { Box, Button, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { describeFailedWrite, isOutcomeUnknown } from '../../dataProvider/errors.ts';
import type { ProfileChanges } from '../../dataProvider/profile.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useAuth } from '../../hooks/useAuth.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { wrappingRow } from '../../ui/styles.ts';
import { DraftForm } from '../../views/record/DraftForm.tsx';
import { FormText } from '../../views/record/FormText.tsx';
import { PictureInput } from './PictureInput.tsx';
import { ProfileHeader } from './ProfileHeader.tsx';
import { SkillsInput } from './SkillsInput.tsx';

type Values = Required<ProfileChanges>;

const required =
  (label: string) =>
  (value: string): string | undefined =>
    value.trim() ? undefined : `${label} is required`;

export function ProfileForm({ onClose }: { onClose: () => void }): ReactElement {
  const { firstName, lastName, email, department, year, bio, skill } = useAdmin();
  const api = useApi();
  const auth = useAuth();
  const toast = useToast();
  const [isBusy, run] = useSingleFlight();
  const stored: Values = {
    firstName,
    lastName,
    department,
    year,
    bio,
    skill: skill.map(({ id }) => id),
    profilePicture: null,
  };

  async function save(values: Values): Promise<void> {
    try {
      const data = { ...values, firstName: values.firstName.trim(), lastName: values.lastName.trim() };
      const { data: user, message } = await api.updateProfile({ data });
      if (user) auth.updateIdentity(user);
      else await auth.refresh();
      toast.success(message || 'Profile updated');
      onClose();
    } catch (error) {
      if (isOutcomeUnknown(error)) void auth.refresh();
      toast.error(describeFailedWrite(error, 'Failed to update profile'));
    }
  }

  return (
    <DraftForm draftKey="profile.form" stored={stored} onSubmit={(values) => run(() => save(values))}>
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
          value={email}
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
