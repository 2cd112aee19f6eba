import KeyboardIcon from '@mui/icons-material/KeyboardOutlined';
import {
  Box,
  Button,
  FormControlLabel,
  IconButton,
  Switch,
  ToggleButton,
  ToggleButtonGroup,
} from '@mui/material';
import { useStore } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { list, object, text } from '../../dataProvider/values.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { kindsOf } from './item.ts';
import { KeysDialog } from './KeysDialog.tsx';
import { Workbench } from './Workbench.tsx';

export function ReviewQueue(): ReactElement {
  const allKinds = kindsOf(useAdmin().role);
  const [search, setSearch] = useSearchParams();
  const state = object(useLocation().state);
  const [keysAreOn, setKeysOn] = useStore<boolean>('review.keysAreOn', true);
  const [showsKeys, setShowsKeys] = useState(false);
  const kind = allKinds.find(({ name }) => name === search.get('kind'));
  const chosenIds = kind && state.ids ? list(text)(state.ids, '') : undefined;

  const actions = (
    <>
      {allKinds.length > 1 && (
        <ToggleButtonGroup
          exclusive
          size="small"
          aria-label="Kind"
          value={kind?.name ?? ''}
          onChange={(_event, name: string | null) => name !== null && setSearch(name ? { kind: name } : {})}
          sx={{
            bgcolor: 'background.paper',
            button: { px: 1.5, color: 'text.secondary' },
            '&& .Mui-selected': { color: 'tone.blue.ink', bgcolor: 'tone.blue.fill' },
          }}
        >
          <ToggleButton value="">All</ToggleButton>
          {allKinds.map(({ name, label }) => (
            <ToggleButton key={name} value={name}>
              {label}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      )}
      <Box sx={{ display: 'flex', '@media (pointer: coarse) and (max-width: 599px)': { display: 'none' } }}>
        <FormControlLabel
          label="Shortcut keys"
          control={<Switch checked={keysAreOn} onChange={(_event, isOn) => setKeysOn(isOn)} />}
          slotProps={{ typography: { variant: 'body2' } }}
          sx={{ ml: 0, mr: 1 }}
        />
        <IconButton aria-label="List the keys" title="List the keys (?)" onClick={() => setShowsKeys(true)}>
          <KeyboardIcon />
        </IconButton>
      </Box>
    </>
  );
  const showAll = (
    <Button size="small" color="inherit" variant="outlined" onClick={() => setSearch({})}>
      Show everything
    </Button>
  );
  return (
    <Page title="Review" actions={actions}>
      {chosenIds && (
        <Notice tone="blue" actions={showAll} sx={{ mb: 2 }}>
          Showing only {text(state.description)}.
        </Notice>
      )}
      <Workbench
        key={`${kind?.name} ${chosenIds?.length}`}
        kinds={kind ? [kind] : allKinds}
        chosenIds={chosenIds}
        keysAreOn={keysAreOn}
        onShowKeys={() => setShowsKeys(true)}
      />
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </Page>
  );
}
