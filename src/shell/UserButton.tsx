import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { ApiError } from '../dataProvider/errors.ts';
import { fullName } from '../dataProvider/records.ts';
import { confirmLogOut } from '../hooks/LeaveWarning.ts';
import { useAdmin } from '../hooks/useAdmin.ts';
import { useAuth } from '../hooks/useAuth.ts';
import { useToast } from '../hooks/useToast.ts';
import { useSingleFlight } from '../hooks/useSingleFlight.ts';
import { messageOf } from '../i18n/errors.ts';
import { useTranslate } from '../i18n/index.ts';
import { deferred } from '../ui/deferred.tsx';
import { Thumbnail } from '../ui/Picture.tsx';

const UserMenu = deferred(async () => (await import('./UserMenu.tsx')).UserMenu);

export function UserButton({ beforeLogOut }: { beforeLogOut: () => Promise<void> }): ReactElement {
  const admin = useAdmin();
  const auth = useAuth();
  const toast = useToast();
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isLeaving, run] = useSingleFlight();
  const name = fullName(admin) || admin.email;

  async function logOut(): Promise<void> {
    if (!confirmLogOut()) return;
    await beforeLogOut();
    try {
      await auth.logout();
    } catch (error) {
      const failure = error instanceof ApiError ? error : undefined;
      const reason = failure?.reason ? messageOf(failure) : translate('shell.user.logOutFailed');
      toast.error(failure?.outcomeUnknown ? translate('shell.user.logOutUnknown', { reason }) : reason);
    }
  }

  return (
    <>
      <Button
        color="inherit"
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
        className="user"
      >
        <Thumbnail src={admin.profilePicture} personName={name} size={28} />
        <span className="words">{isLeaving ? translate('shell.user.loggingOut') : name}</span>
      </Button>
      {anchor && (
        <UserMenu anchor={anchor} onLogOut={() => void run(logOut)} onClose={() => setAnchor(undefined)} />
      )}
    </>
  );
}
