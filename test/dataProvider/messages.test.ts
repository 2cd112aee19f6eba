import { afterEach, expect, test } from 'vitest';
import { phrase, toRefusalBody } from '../../src/dataProvider/messages.ts';
import { describeFailedWrite, messageOf } from '../../src/i18n/errors.ts';
import { api as hindi } from '../../src/i18n/hi/api.ts';
import { i18nProvider } from '../../src/i18n/provider.ts';
import { providerWith } from './mock.ts';

afterEach(() => i18nProvider.changeLocale('en'));

async function failureInHindi(reply, call = (api) => api.delete('forums', { id: '1' })) {
  await i18nProvider.changeLocale('hi');
  return call(providerWith(reply).api).catch((error) => error);
}

test('our server’s refusal is English for a script, and translated for an admin', async () => {
  const error = await failureInHindi({ status: 403, body: toRefusalBody(phrase('otherSite')) });
  expect([error.message, messageOf(error)]).toEqual([
    'Changes from another site are not allowed',
    hindi.otherSite,
  ]);
});

test.each([
  { message: 'api.timeout' },
  { message: '100% |||| %{cause} $&' },
  { message: 'From a newer server', phrase: { key: 'unheardOf' } },
  { message: 'Odd values', phrase: { key: 'someFailed', values: { cause: null } } },
])('the platform’s words pass untouched: $message', async (body) => {
  const error = await failureInHindi({ status: 502, body });
  expect(describeFailedWrite(error)).toBe(hindi.outcomeUnknown.replace('%{cause}', () => body.message));
});

test('a cause inside another message is translated too', async () => {
  const error = await failureInHindi({ throws: new TypeError() }, (api) =>
    api.deleteMany('forums', { ids: [1] }),
  );
  expect(messageOf(error)).toContain(hindi.unreachable);
  expect(messageOf(error)).not.toMatch(/[a-z]/i);
});
