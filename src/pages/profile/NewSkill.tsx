import AddIcon from '@mui/icons-material/Add';
import CloseIcon from '@mui/icons-material/Close';
import { Box, Button, IconButton, TextField } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { isOutcomeUnknown } from '../../dataProvider/errors.ts';
import { isServerId, type Skill } from '../../dataProvider/records.ts';
import { sameValueKey } from '../../fields/duplicates.ts';
import { useKeptState } from '../../hooks/keptWork.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { describeFailedWrite } from '../../i18n/errors.ts';
import { useTranslate } from '../../i18n/index.ts';
import { CATALOGUE_KEY, useSkills } from './useSkills.ts';

export function NewSkill({ onCreated }: { onCreated: (id: string) => void }): ReactElement {
  const translate = useTranslate();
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
        {translate('pages.skills.create')}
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
      toast.success(message || translate('pages.skills.added'));
      setName(undefined);
    } catch (error) {
      if (isOutcomeUnknown(error)) reloadCatalogue();
      toast.error(describeFailedWrite(error, translate('pages.skills.failed')));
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
        label={translate('pages.skills.name')}
        value={name}
        error={showsError}
        helperText={
          showsError
            ? translate('pages.skills.blank')
            : twin && translate('pages.skills.exists', { name: twin.name })
        }
        onChange={(event) => setName(event.target.value)}
        onKeyDown={addOnEnter}
      />
      <Button
        variant="outlined"
        disabled={trimmed === '' || isBusy}
        onClick={() => void run(add)}
        sx={{ height: 38 }}
      >
        {translate('common.add')}{' '}
      </Button>
      <IconButton aria-label={translate('pages.skills.cancel')} onClick={() => setName(undefined)}>
        <CloseIcon />
      </IconButton>
    </Box>
  );
}
