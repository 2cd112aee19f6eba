import { useEffect } from 'react';
import { useBlocker } from 'react-router';

let activeWarning: string | undefined;
const closeWarnings = new Set<{ message: string }>();

/** For ways of leaving that the router does not see, such as Escape. */
export const confirmLeaving = (): boolean => activeWarning === undefined || window.confirm(activeWarning);

export const confirmLogOut = (): boolean =>
  [...new Set([...closeWarnings].map(({ message }) => message))].every((message) => window.confirm(message));

/** While there is a message, asks before the admin logs out, reloads or closes the tab. */
export function useCloseWarning(message: string | undefined): void {
  useEffect(() => {
    if (!message) return;
    const warning = { message };
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    closeWarnings.add(warning);
    window.addEventListener('beforeunload', warn);
    return () => {
      closeWarnings.delete(warning);
      window.removeEventListener('beforeunload', warn);
    };
  }, [message]);
}

/** While mounted, asks before the admin goes to another screen, reloads or closes the tab. */
export function LeaveWarning({ message }: { message: string }): null {
  useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname && !window.confirm(message),
  );
  useCloseWarning(message);
  useEffect(() => {
    activeWarning = message;
    return () => void (activeWarning = undefined);
  }, [message]);
  return null;
}
