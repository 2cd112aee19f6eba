import { useNotificationContext, type NotificationPayload } from 'ra-core';
import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { text } from '../dataProvider/values.ts';
import { useToast } from '../hooks/useToast.ts';
import { Toast, type ToastAction } from '../ui/Toast.tsx';
import { makeRoomFor, ToastStack } from '../ui/ToastStack.ts';

const MOST_SHOWN = 3;

interface Merged {
  latest: NotificationPayload;
  repeats: NotificationPayload[];
}

/** Repeats merge. An error waits to be read, while a success makes way for whatever comes next. */
function merge(notifications: NotificationPayload[]): Merged[] {
  const add = (shown: Merged[], next: NotificationPayload): Merged[] => {
    const same = shown.find(({ latest }) => latest.message === next.message);
    const kept = shown.filter((other) => other !== same && other.latest.type === 'error');
    return [...kept, { latest: next, repeats: [...(same?.repeats ?? []), next] }].slice(-MOST_SHOWN);
  };
  return notifications.reduce(add, []);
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

  useEffect(() => makeRoomFor(stack.current!), []);
  // An open dialog hides the rest of the page from screen readers, and they must still hear a new toast.
  useEffect(() => stack.current?.removeAttribute('aria-hidden'), [notifications]);

  const close = ({ message }: NotificationPayload): void =>
    setNotifications((all) =>
      merge(all).flatMap(({ latest, repeats }) => (latest.message === message ? [] : repeats)),
    );

  return createPortal(
    <ToastStack ref={stack} data-toasts aria-live="polite">
      {merge(notifications).map(({ latest, repeats }) => (
        <Toast
          key={text(latest.message)}
          message={text(latest.message)}
          isError={latest.type === 'error'}
          times={repeats.length}
          action={latest.notificationOptions?.action as ToastAction | undefined}
          onClose={() => close(latest)}
        />
      ))}
    </ToastStack>,
    document.body,
  );
}
