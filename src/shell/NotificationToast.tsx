import { useTakeUndoableMutation, useTranslate as useAnyKey, type NotificationPayload } from 'ra-core';
import { useRef, useState, type ReactElement } from 'react';
import { useCloseWarning } from '../hooks/LeaveWarning.ts';
import { useTranslate } from '../i18n/index.ts';
import { Toast, type ToastAction } from '../ui/Toast.tsx';

const UNDO_MS = 4000;

interface NotificationProps {
  notification: NotificationPayload;
  onClose: () => void;
}

/** A message is a key, as react-admin has it, unless it `isPlain`: the server's words and an admin's stay as they are. */
export function NotificationToast({
  notification: { message, type, notificationOptions: options = {} },
  ...props
}: NotificationProps & { times: number }): ReactElement {
  const translate = useAnyKey();
  const messageArgs = options.messageArgs as { _?: unknown } | undefined;
  // react-admin's own hooks give a server's error as both the key and its fallback.
  const isKey =
    typeof message === 'string' &&
    !options.isPlain &&
    (messageArgs?._ !== message || message.startsWith('ra.'));
  return (
    <Toast
      message={isKey ? translate(message, messageArgs) : message}
      isError={type === 'error' || type === 'warning'}
      action={options.action as ToastAction | ToastAction[] | undefined}
      autoHideMs={options.autoHideDuration}
      {...props}
    />
  );
}

/** Holds back an undoable mutation, and runs it when it closes unless Undo was pressed. */
export function UndoableToast({ notification, onClose }: NotificationProps): ReactElement {
  const translate = useTranslate();
  const takeMutation = useTakeUndoableMutation();
  const settled = useRef<NotificationPayload>(undefined);
  // The next one gets a toast, and so a time, of its own.
  const [closed, setClosed] = useState(0);
  useCloseWarning(translate('shell.unsent'));

  function settle(isUndo: boolean): void {
    if (settled.current === notification) return;
    settled.current = notification;
    takeMutation()?.({ isUndo });
    setClosed(closed + 1);
    onClose();
  }

  const options = {
    autoHideDuration: UNDO_MS,
    ...notification.notificationOptions,
    action: { label: translate('common.undo'), onClick: () => settle(true) },
  };
  return (
    <NotificationToast
      key={closed}
      notification={{ ...notification, notificationOptions: options }}
      times={1}
      onClose={() => settle(false)}
    />
  );
}
