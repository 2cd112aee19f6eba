import { useNotificationContext, type NotificationPayload } from 'ra-core';
import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { text } from '../dataProvider/values.ts';
import { useToast } from '../hooks/useToast.ts';
import { Toast, ToastStack } from '../ui/Toast.tsx';

const MOST_SHOWN = 3;

/** An error waits to be read, while a success makes way for whatever comes next. */
function current(notifications: NotificationPayload[]): NotificationPayload[] {
  const isCurrent = ({ type, message }: NotificationPayload, index: number): boolean =>
    notifications.slice(index + 1).every((later) => type === 'error' && later.message !== message);
  return notifications.filter(isCurrent).slice(-MOST_SHOWN);
}

/** Draws `useNotify`'s messages as they are: react-admin's translator would mangle the server's text. */
export function Toasts({ greeting }: { greeting: () => string | undefined }): ReactElement {
  const { notifications, setNotifications } = useNotificationContext();
  const toast = useToast();
  const stack = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const message = greeting();
    if (message) toast.success(message);
  }, [greeting, toast]);

  // An open dialog hides the rest of the page from screen readers, and they must still hear a new toast.
  useEffect(() => stack.current?.removeAttribute('aria-hidden'), [notifications]);

  return createPortal(
    <ToastStack ref={stack} aria-live="polite">
      {current(notifications).map((shown) => (
        <Toast
          key={text(shown.message)}
          message={text(shown.message)}
          isError={shown.type === 'error'}
          shownFor={shown}
          onClose={() => setNotifications((all) => current(all).filter((other) => other !== shown))}
        />
      ))}
    </ToastStack>,
    document.body,
  );
}
