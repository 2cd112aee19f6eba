import CheckIcon from '@mui/icons-material/Check';
import { ListItemText, MenuItem } from '@mui/material';
import { useLocales, useLocaleState, useNotify } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTranslate } from '../i18n/index.ts';
import { changeLanguage } from '../i18n/language.ts';
import { PROFILE_PATH } from '../paths.ts';
import { AnchoredMenu, PopupMenuList } from '../ui/PopupMenuList.tsx';

interface MenuProps {
  anchor: HTMLElement;
  onClose: () => void;
}

export function UserMenu({ onLogOut, ...menu }: MenuProps & { onLogOut: () => void }): ReactElement {
  const translate = useTranslate();
  const navigate = useNavigate();
  const hasLanguages = useLocales().length > 1;
  const [showsLanguages, setShowsLanguages] = useState(false);
  if (showsLanguages) return <LanguageMenu {...menu} />;

  const language = {
    label: translate('shell.user.language'),
    onChoose: () => setShowsLanguages(true),
    opensMenu: true,
  };
  const items = [
    { label: translate('shell.user.profile'), onChoose: () => void navigate(PROFILE_PATH) },
    ...(hasLanguages ? [language] : []),
    { label: translate('shell.user.logOut'), onChoose: onLogOut },
  ];
  return <PopupMenuList {...menu} items={items} />;
}

function LanguageMenu({ anchor, onClose }: MenuProps): ReactElement {
  const translate = useTranslate();
  const notify = useNotify();
  const languages: { locale: string; name: string; isModelTranslated?: boolean }[] = useLocales();
  const [current, setLocale] = useLocaleState();

  function choose(locale: string): void {
    onClose();
    // Loaded first, so that a language that cannot be fetched is not kept as the choice.
    changeLanguage(locale).then(
      () => setLocale(locale),
      () => notify('ra.notification.i18n_error', { type: 'error' }),
    );
  }

  return (
    <AnchoredMenu anchor={anchor} name={translate('shell.user.language')} onClose={onClose}>
      {languages.map(({ locale, name, isModelTranslated }) => (
        <MenuItem
          key={locale}
          role="menuitemradio"
          aria-checked={locale === current}
          selected={locale === current}
          onClick={() => choose(locale)}
          sx={{ gap: 2 }}
        >
          <ListItemText
            primary={<span lang={locale}>{name}</span>}
            secondary={isModelTranslated && translate('shell.user.modelTranslated')}
          />
          {locale === current && <CheckIcon fontSize="small" />}
        </MenuItem>
      ))}
    </AnchoredMenu>
  );
}
