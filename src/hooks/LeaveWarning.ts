import { useEffect } from 'react';
import { useBlocker } from 'react-router';

let activeWarning: string | undefined;

/** For ways of leaving that the router does not see, such as Escape and log-out. */
export const confirmLeaving = (): boolean => activeWarning === undefined || window.confirm(activeWarning);

/** While mounted, asks before the admin goes to another screen, reloads or closes the tab. */
export function LeaveWarning({ message }: { message: string }): null {
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && !window.confirm(message),
  );
  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    activeWarning = message;
    window.addEventListener('beforeunload', warn);
    return () => {
      activeWarning = undefined;
      window.removeEventListener('beforeunload', warn);
    };
  }, [message]);
  return null;
}
