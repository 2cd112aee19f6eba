import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { refusal, times } from '../support/fakeApi.ts';
import { click, COLLEGE, dialog, openAt, rowOf, user } from './open.ts';

const event = (_id, date, startTime, endTime, status = 'pending') => ({
  _id,
  title: _id,
  date,
  startTime,
  endTime,
  status,
});
const events = () => [
  event('Debate', '2099-02-03', '6 pm', '8 pm'),
  event('Concert', '2099-02-03', '19:00', '21:00', 'approved'),
  event('Yoga', '2099-02-03', '7am', '8am'),
  event('Quiz', '2099-02-03', '18:00', '19:00', 'rejected'),
  event('Fair', '2099-01-20', '10:00', '12:00'),
  event('Over', '2001-01-01', '10:00', '12:00', 'approved'),
];
const open = (path, prepare?) => openAt(COLLEGE + path, { rows: { events: events() } }, prepare);
const titles = () =>
  [...document.querySelectorAll('tbody tr')].map((row) => row.querySelector('a')?.textContent);

test.each([
  ['drawer', '/events/Debate/show', 'dialog'],
  ['queue', '/review?kind=events', 'article'],
])('the %s names what an event overlaps, and gives its day in words', async (_where, path, role) => {
  open(path);
  const view = await screen.findByRole(role, { name: 'Debate' });
  await waitFor(() =>
    expect(view).toHaveTextContent('Overlaps with Concert (Tue, Feb 3, 19:00 – 21:00), which is approved.'),
  );
  expect(view).toHaveTextContent('2/3/2099 Tuesday, February 3');
  expect(view).not.toHaveTextContent(/Yoga|Quiz|Fair/);
});

test('when the other events cannot be read, it says so, and not that there is none', async () => {
  const api = open('/events');
  await rowOf('Debate');
  api.on(/^GET.*events/, refusal(400, 'Busy'));
  await click('Debate', 'link');
  const drawer = await dialog('Debate');
  await drawer.findByText(/the other events, to look for overlaps/);
  expect(drawer.queryByText(/No other listed event/)).toBeNull();
});

test('an event that was rejected here stops counting at once', async () => {
  open('/events/Concert/show');
  await (await dialog('Concert')).findByRole('link', { name: 'Debate' });
  await click('Reject', 'button', await dialog('Concert'));
  await screen.findByText('Status updated');
  await click('Debate', 'link', await rowOf('Debate'));
  expect(await (await dialog('Debate')).findByText('No other listed event is at this time.')).toBeVisible();
});

test('in the queue, an event counts as it was just decided, until that is undone', async () => {
  const rows = { events: ['Debate', 'Recital'].map((name) => event(name, '2099-02-03', '18:00', '20:00')) };
  const api = openAt(`${COLLEGE}/review?kind=events`, { rows });
  const card = (name) => screen.findByRole('article', { name });
  const says = async (name, words) => waitFor(async () => expect(await card(name)).toHaveTextContent(words));
  await says('Debate', /Overlaps with Recital .* which is pending/);
  await user.keyboard('a');
  await says('Recital', /Overlaps with Debate .* which is approved/);
  await user.keyboard('z');
  await card('Debate');
  await user.keyboard('j');
  await says('Recital', /Overlaps with Debate .* which is pending/);
  await user.keyboard('k');
  await card('Debate');
  await user.keyboard('r');
  await says('Recital', 'No other listed event is at this time.');
  expect(api.writes()).toEqual([]);
});

test('soonest first leaves out what is over, and orders a day by the hour', async () => {
  open('/events');
  await rowOf('Over');
  await click('Soonest first');
  await waitFor(() => expect(titles()).toEqual(['Fair', 'Yoga', 'Debate', 'Quiz', 'Concert']));
  await click('Soonest first');
  await rowOf('Over');
});

test('the queue can take events soonest first', async () => {
  open('/review?kind=events');
  await user.selectOptions(await screen.findByLabelText('Order'), 'Soonest first');
  expect(await screen.findByRole('article', { name: 'Fair' })).toBeVisible();
});

test('a range is on the event’s own day, and one that runs backwards says so', async () => {
  open('/events?date_gte=2099-01-01&date_lte=2099-01-20');
  await waitFor(() => expect(titles()).toEqual(['Fair']));
  fireEvent.change(await screen.findByLabelText('Held from'), { target: { value: '2099-03-01' } });
  expect(await screen.findByText('The From date is after the To date.')).toBeVisible();
});

test('100 decisions on events, a second apart, take at most 2.5 calls each', async () => {
  vi.useFakeTimers({
    toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval', 'Date'],
    shouldAdvanceTime: true,
  });
  onTestFinished(() => void vi.useRealTimers());
  const api = openAt(`${COLLEGE}/review?kind=events`, {
    rows: { events: times(150, (n) => event(`e${n}`, '2099-02-03', `${n % 24}:00`, '')) },
  });
  await within(await screen.findByRole('article')).findAllByText(/Overlaps with/);
  for (let second = 0; second < 112; second++) {
    if (second < 100) fireEvent.keyDown(document.body, { key: 'a' });
    await act(() => vi.advanceTimersByTimeAsync(1000));
  }
  expect(api.writes()).toHaveLength(100);
  expect(api.calls.length).toBeLessThanOrEqual(250);
}, 90_000);
