import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, IconButton, TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { describeFailedWrite, isOutcomeUnknown } from '../../dataProvider/errors.ts';
import { isServerId, type Skill } from '../../dataProvider/records.ts';
import { sameValueKey } from '../../fields/duplicates.ts';
import { useKeptState } from '../../hooks/keptWork.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { CATALOGUE_KEY, useSkills } from './useSkills.ts';

export function NewSkill({ onCreated }: { onCreated: (id: string) => void }): ReactElement {
  const api = useApi();
  const client = useQueryClient();
  const toast = useToast();
  const { catalogue } = useSkills(true);
  // Undefined while the field is closed.
  const [name, setName] = useKeptState<string | undefined>('profile.newSkill', undefined);
  const [isBlankTried, setBlankTried] = useState(false);
  const [wasOpened, setOpened] = useState(false);
  const [isBusy, run] = useSingleFlight();

  if (name === undefined) {
    const open = (): void => {
      setName('');
      setOpened(true);
    };
    return (
      <Button autoFocus={wasOpened} startIcon={<AddIcon />} onClick={open} sx={{ mt: 1 }}>
        Create New Skill
      </Button>
    );
  }
  const trimmed = name.trim();

  async function add(): Promise<void> {
    setBlankTried(trimmed === '');
    if (trimmed === '') return;
    const reloadCatalogue = (): void => void client.invalidateQueries({ queryKey: CATALOGUE_KEY });
    try {
      const { data: skill, message } = await api.create('skills', { data: { name: trimmed } });
      if (isServerId(skill.id)) {
        client.setQueryData<Skill[]>(CATALOGUE_KEY, (skills = []) => [...skills, skill]);
        onCreated(skill.id);
      } else reloadCatalogue();
      toast.success(message || 'Skill added');
      setName(undefined);
    } catch (error) {
      if (isOutcomeUnknown(error)) reloadCatalogue();
      toast.error(describeFailedWrite(error, 'Failed to create skill'));
    }
  }

  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    // Enter would otherwise save the whole profile.
    event.preventDefault();
    // An IME's Enter only ends a word. Safari sends that one after the composition, with this code.
    if (!event.nativeEvent.isComposing && event.keyCode !== 229) void run(add);
  }

  const twin = catalogue.data?.find((skill) => sameValueKey(skill.name) === sameValueKey(name));
  const showsError = isBlankTried && trimmed === '';
  return (
    <Box sx={{ display: 'flex', alignItems: 'flex-start', gap: 1, mt: 2 }}>
      <TextField
        autoFocus
        size="small"
        label="New skill name"
        value={name}
        error={showsError}
        helperText={showsError ? 'Please enter a skill name' : twin && `“${twin.name}” already exists.`}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={addOnEnter}
      />
      <Button
        variant="outlined"
        disabled={trimmed === '' || isBusy}
        onClick={() => void run(add)}
        sx={{ height: 38 }}
      >
        Add
      </Button>
      <IconButton aria-label="Cancel new skill" onClick={() => setName(undefined)}>
        <CloseIcon />
      </IconButton>
    </Box>
  );
}
