import { expect, test } from 'vitest';
import { describeFailedWrite } from '../../src/i18n/errors.ts';
import { providerWith } from './mock.ts';

const offline = { throws: new TypeError('Failed to fetch') };
const never = () => new Promise(() => {});
const html = (status) => ({ status, body: '<html>Oops</html>' });
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

test.each([
  ['a 500', { status: 500, body: { message: 'Down' } }, 'refused', 3],
  ['an HTML error page', html(502), 'refused', 3],
  ['no network', offline, 'unreachable', 3],
  ['a 403', { status: 403, body: { message: 'No' } }, 'refused', 1],
  ['a 429', { status: 429 }, 'refused', 1],
  ['an HTML 200', html(200), 'unreadable', 1],
  ['a time-out', never, 'timeout', 1],
])('a read that meets %s fails', async (_name, reply, fault, tries) => {
  const { api, calls } = providerWith(reply, { timeoutMs: reply === never ? 20 : 15_000 });
  expect([(await failure(api.getList('students'))).fault, calls().length]).toEqual([fault, tries]);
});

test('a reply without any count is not a dashboard of zeros', async () => {
  await expect(providerWith({ message: 'ok' }).api.getStats('collegeAdmin')).rejects.toThrow('no counts');
});

const UNKNOWN = expect.stringContaining('The outcome is unknown');
test.each([
  ['a refusal', { status: 409, body: { message: '100% sure |||| no' } }, '100% sure |||| no'],
  ['a refusal without a message', { status: 500, body: {} }, 'Fallback'],
  ['a 200 that says it failed', { body: { success: false, message: 'Not done' } }, 'Not done'],
  ['no network', offline, UNKNOWN],
  ['a time-out', never, UNKNOWN],
  ['a gateway time-out', { status: 504, body: { message: 'Upstream' } }, UNKNOWN],
  ['a CDN’s 520', { status: 520, body: { message: 'Origin error' } }, UNKNOWN],
  ['a CDN’s 530', { status: 530, body: { message: 'Origin error' } }, UNKNOWN],
  ['a captive portal', html(200), UNKNOWN],
])('a write that meets %s is not repeated, and is reported', async (_name, reply, words) => {
  const { api, calls } = providerWith(reply, { timeoutMs: reply === never ? 20 : 15_000 });
  const error = await failure(api.delete('forums', { id: '1' }));
  expect([describeFailedWrite(error, 'Fallback'), calls().length]).toEqual([words, 1]);
});

test.each([{ status: 204 }, { status: 404, body: { message: 'Forum not found' } }])(
  'a delete answered with $status is done',
  async (reply) => {
    expect((await providerWith(reply).api.delete('forums', { id: '1' })).data).toEqual({ id: '1' });
  },
);

test.each([html(404), { status: 404 }])(
  'a delete whose 404 is not the API’s JSON has failed',
  async (reply) => {
    await expect(providerWith(reply).api.delete('forums', { id: '1' })).rejects.toMatchObject({
      status: 404,
    });
  },
);

test.each([
  ['deleteMany', {}],
  ['updateMany', { status: 'Rejected' }],
])('%s tries every id, and rejects with those that failed', async (method, data) => {
  const reply = ({ url }) => (/[25]$/.test(url) ? { status: 409, body: { message: 'Locked' } } : {});
  const { api, calls } = providerWith(reply);
  const error = await failure(api[method]('students', { ids: [1, 2, 3, 4, 5, 6], data }));
  expect([error.ids, error.message, calls().length]).toEqual([[2, 5], '2 of 6 failed. Locked', 6]);
  expect(await api[method]('students', { ids: [1, 3], data })).toEqual({ data: [1, 3] });
});

test('updateMany keeps the fields that it is not given', async () => {
  const row = { _id: 'n', title: 'Gate', subTitle: 'North', number: '100' };
  const { api, calls } = providerWith({ data: [row] });
  await api.updateMany('security-numbers', { ids: ['n'], data: { subTitle: 'South' } });
  expect(JSON.parse(calls().at(-1).options.body)).toEqual({
    title: 'Gate',
    subTitle: 'South',
    number: '100',
  });
});

test('Retry-After is read as seconds or as a date', async () => {
  const waitFor = async (header) =>
    (await failure(providerWith({ status: 429, headers: { 'Retry-After': header } }).api.getList('skills')))
      .retryAfterMs;
  expect(await waitFor('2')).toBe(2000);
  expect(await waitFor(new Date(Date.now() + 3_600_000).toUTCString())).toBeGreaterThan(3_000_000);
  expect(await waitFor('soon')).toBeUndefined();
});

test('nothing is sent once the session that owns the provider has ended', async () => {
  const { api, calls } = providerWith({}, { canSend: () => false });
  await expect(api.delete('forums', { id: '1' })).rejects.toMatchObject({ fault: 'notSent' });
  expect(calls()).toEqual([]);
});
