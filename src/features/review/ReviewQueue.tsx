import { useState, type ReactElement } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { list, object, text } from '../../dataProvider/values.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Notice, NoticeButton } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { KeysDialog, KeysSwitch, useKeysAreOn } from '../../views/keys/keys.tsx';
import { HOLD_MS } from './hold.ts';
import { kindsOf } from './item.ts';
import { KEYS } from './keys.ts';
import { isOrder, type Scope } from './scope.ts';
import { ScopeControls } from './ScopeControls.tsx';
import { Workbench } from './Workbench.tsx';

export function ReviewQueue(): ReactElement {
  const translate = useTranslate();
  const allKinds = kindsOf(useAdmin().role);
  const [search, setSearch] = useSearchParams();
  const state = object(useLocation().state);
  const [keysAreOn] = useKeysAreOn();
  const [showsKeys, setShowsKeys] = useState(false);
  const kind = allKinds.find(({ name }) => name === search.get('kind'));
  const order = search.get('order') ?? '';
  const scope: Scope = {
    kinds: kind ? [kind] : allKinds,
    order: isOrder(order) ? order : undefined,
    department: search.get('department') ?? undefined,
    ids: kind && state.ids ? list(text)(state.ids, '') : undefined,
  };

  const showAll = <NoticeButton onClick={() => setSearch({})}>{translate('review.showAll')}</NoticeButton>;
  return (
    <Page title={translate('review.title')} actions={<KeysSwitch onShowKeys={() => setShowsKeys(true)} />}>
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
      {showsKeys && (
        <KeysDialog
          keys={KEYS}
          note={translate('review.keys.hold', { count: HOLD_MS / 1000 })}
          onClose={() => setShowsKeys(false)}
        />
      )}
    </Page>
  );
}
