import KeyboardIcon from '@mui/icons-material/KeyboardOutlined';
import { Box, FormControlLabel, IconButton, Switch } from '@mui/material';
import { useStore } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { list, object, text } from '../../dataProvider/values.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { kindsOf } from './item.ts';
import { KeysDialog } from './KeysDialog.tsx';
import { isOrder, type Scope } from './scope.ts';
import { ScopeControls } from './ScopeControls.tsx';
import { Workbench } from './Workbench.tsx';

export function ReviewQueue(): ReactElement {
  const translate = useTranslate();
  const allKinds = kindsOf(useAdmin().role);
  const [search, setSearch] = useSearchParams();
  const state = object(useLocation().state);
  const [keysAreOn, setKeysOn] = useStore<boolean>('review.keysAreOn', true);
  const [showsKeys, setShowsKeys] = useState(false);
  const kind = allKinds.find(({ name }) => name === search.get('kind'));
  const order = search.get('order') ?? '';
  const scope: Scope = {
    kinds: kind ? [kind] : allKinds,
    order: isOrder(order) ? order : undefined,
    department: search.get('department') ?? undefined,
    ids: kind && state.ids ? list(text)(state.ids, '') : undefined,
  };

  const actions = (
    <Box sx={{ display: 'flex', '@media (pointer: coarse) and (max-width: 599px)': { display: 'none' } }}>
      <FormControlLabel
        label={translate('review.keys.switch')}
        control={<Switch checked={keysAreOn} onChange={(_event, isOn) => setKeysOn(isOn)} />}
        slotProps={{ typography: { variant: 'body2' } }}
        sx={{ ml: 0, mr: 1 }}
      />
      <IconButton
        aria-label={translate('review.keys.list')}
        title={translate('review.keys.hint')}
        onClick={() => setShowsKeys(true)}
      >
        <KeyboardIcon />
      </IconButton>
    </Box>
  );
  const showAll = <NoticeButton onClick={() => setSearch({})}>{translate('review.showAll')}</NoticeButton>;
  return (
    <Page title={translate('review.title')} actions={actions}>
      <ScopeControls allKinds={allKinds} scope={scope} />
      {scope.ids && (
        <Notice tone="blue" actions={showAll} sx={{ mb: 1.5 }}>
          {translate('review.only', { what: text(state.description) })}
        </Notice>
      )}
      <Workbench
        key={`${search} ${scope.ids?.length}`}
        scope={scope}
        keysAreOn={keysAreOn}
        onShowKeys={() => setShowsKeys(true)}
      />
      {showsKeys && <KeysDialog onClose={() => setShowsKeys(false)} />}
    </Page>
  );
}
