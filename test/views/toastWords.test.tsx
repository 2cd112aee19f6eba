import { render, within } from '@testing-library/react';
import { I18nContext } from 'ra-core';
import { expect, test } from 'vitest';
import { i18nProvider } from '../../src/i18n/provider.ts';
import { NotificationToast } from '../../src/shell/NotificationToast.tsx';

test.each([
  ['ra.notification.deleted', { messageArgs: { smart_count: 2 } }, '2 elements deleted'],
  ['shell.crashed', {}, 'Something went wrong.'],
  ['shell.crashed', { isPlain: true }, 'shell.crashed'],
  ['Bad %{_} |||| name', { messageArgs: { _: 'Bad %{_} |||| name' } }, 'Bad %{_} |||| name'],
])('a notification of %j with %j reads %j', (message, notificationOptions, words) => {
  const { container } = render(
    <I18nContext value={i18nProvider}>
      <NotificationToast
        notification={{ message, type: 'info', notificationOptions }}
        times={1}
        onClose={() => {}}
      />
    </I18nContext>,
  );
  expect(within(container).getByRole('status').textContent).toBe(words);
});
