import CancelIcon from '@mui/icons-material/Cancel';
import { Autocomplete, Chip, TextField } from '@mui/material';
import { useCanAccess } from 'ra-core';
import type { ReactElement } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useTranslate } from '../../i18n/index.ts';
import { foldText } from '../../text/foldText.ts';
import { LoadError } from '../../ui/Notice.tsx';
import { NewSkill } from './NewSkill.tsx';
import { useSkills } from './useSkills.ts';

export function SkillsInput(): ReactElement {
  const translate = useTranslate();
  const { value: ids, onChange } = useController<{ skill: string[] }, 'skill'>({ name: 'skill' }).field;
  const { getValues } = useFormContext<{ skill: string[] }>();
  const { catalogue, nameOf } = useSkills(true);
  const { canAccess: mayCreate } = useCanAccess({ resource: 'skills', action: 'create' });

  return (
    <>
      <Autocomplete
        multiple
        autoHighlight
        disableClearable
        filterSelectedOptions
        loading={catalogue.isLoading}
        loadingText={translate('pages.skills.loading')}
        openText={translate('pages.skills.open')}
        closeText={translate('common.close')}
        noOptionsText={translate(catalogue.error ? 'pages.skills.unread' : 'pages.skills.none')}
        options={[...new Set([...(catalogue.data ?? []).map(({ id }) => id), ...ids])]}
        value={ids}
        onChange={(_event, chosen) => onChange(chosen)}
        filterOptions={(options, { inputValue }) =>
          options.filter((id) => foldText(nameOf(id)).includes(foldText(inputValue.trim())))
        }
        // Enter picks the first match, and never saves the profile without what was typed.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        getOptionKey={(id) => id}
        getOptionLabel={nameOf}
        renderValue={(chosen, getItemProps) =>
          chosen.map((id, index) => {
            const { key, ...chip } = getItemProps({ index });
            const remove = (
              <CancelIcon titleAccess={translate('pages.skills.remove', { name: nameOf(id) })} />
            );
            return <Chip key={key} {...chip} label={nameOf(id)} deleteIcon={remove} />;
          })
        }
        renderInput={(props) => <TextField {...props} label={translate('pages.profile.skills')} />}
      />
      {catalogue.error && (
        <LoadError
          what={translate('pages.skills.what')}
          error={catalogue.error}
          onRetry={catalogue.refetch}
          sx={{ mt: 1 }}
        />
      )}
      {mayCreate && <NewSkill onCreated={(id) => onChange([...new Set([...getValues('skill'), id])])} />}
    </>
  );
}
