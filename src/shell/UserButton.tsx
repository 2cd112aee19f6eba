import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { ApiError } from '../dataProvider/errors.ts';
import { fullName } from '../dataProvider/records.ts';
import { confirmLogOut } from '../hooks/LeaveWarning.ts';
import { useAdmin } from '../hooks/useAdmin.ts';
import { useAuth } from '../hooks/useAuth.ts';
import { useToast } from '../hooks/useToast.ts';
import { useSingleFlight } from '../hooks/useSingleFlight.ts';
import { PROFILE_PATH } from '../paths.ts';
import { PopupMenu } from '../ui/PopupMenu.ts';
import { Thumbnail } from '../ui/Picture.tsx';

export function UserButton({ beforeLogOut }: { beforeLogOut: () => Promise<void> }): ReactElement {
  const admin = useAdmin();
  const auth = useAuth();
  const toast = useToast();
  const navigate = useNavigate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isLeaving, run] = useSingleFlight();
  const name = fullName(admin) || admin.email;

  async function logOut(): Promise<void> {
    if (!confirmLogOut()) return;
    await beforeLogOut();
    try {
      await auth.logout();
    } catch (error) {
      const { reason = 'Logout failed', outcomeUnknown = false } = error instanceof ApiError ? error : {};
      toast.error(outcomeUnknown ? `${reason}. You may still be signed in, so try again.` : reason);
    }
  }

  const items = [
    { label: 'Profile', onChoose: () => void navigate(PROFILE_PATH) },
    { label: 'Log out', onChoose: () => void run(logOut) },
  ];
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
        <span className="words">{isLeaving ? 'Logging out…' : name}</span>
      </Button>
      {anchor && <PopupMenu anchor={anchor} items={items} onClose={() => setAnchor(undefined)} />}
    </>
  );
}
