import { useNotificationContext, type NotificationPayload } from 'ra-core';
import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { useToast } from '../hooks/useToast.ts';
import { makeRoomFor, ToastStack } from '../ui/ToastStack.ts';
import { NotificationToast, UndoableToast } from './NotificationToast.tsx';

const MOST_SHOWN = 3;

interface Merged {
  latest: NotificationPayload;
  repeats: NotificationPayload[];
}

const isUndoable = ({ notificationOptions }: NotificationPayload): boolean =>
  notificationOptions?.undoable === true;

/** Repeats merge. An error waits to be read, out of sight if there are many, while a success makes way for whatever comes next. */
function merge(notifications: NotificationPayload[]): Merged[] {
  const add = (shown: Merged[], next: NotificationPayload): Merged[] => {
    const same = shown.find(({ latest }) => latest.message === next.message);
    const kept = shown.filter((other) => other !== same && other.latest.type === 'error');
    return [...kept, { latest: next, repeats: [...(same?.repeats ?? []), next] }];
  };
  return notifications.filter((one) => !isUndoable(one)).reduce(add, []);
}

/** Stands in for react-admin's `<Notification>`. */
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
    setNotifications((all) => [
      ...all.filter(isUndoable),
      ...merge(all).flatMap(({ latest, repeats }) => (latest.message === message ? [] : repeats)),
    ]);
  // One at a time, because react-admin hands out the mutations that wait in the order that they came.
  const undoable = notifications.find(isUndoable);

  return createPortal(
    <ToastStack ref={stack} data-toasts aria-live="polite">
      {undoable && (
        <UndoableToast
          notification={undoable}
          onClose={() => setNotifications((all) => all.filter((other) => other !== undoable))}
        />
      )}
      {merge(notifications)
        .slice(-MOST_SHOWN)
        .map(({ latest, repeats }, index) => (
          <NotificationToast
            key={typeof latest.message === 'string' ? latest.message : index}
            notification={latest}
            times={repeats.length}
            onClose={() => close(latest)}
          />
        ))}
    </ToastStack>,
    document.body,
  );
}
