import { afterEach, expect, test, vi } from 'vitest';
import { createDataProvider } from '../../src/dataProvider/index.ts';
import { readOldestPending, waitWords } from '../../src/features/review/longestWait.ts';
import { countTrends } from '../../src/features/trends/countTrends.ts';
import { readLists } from '../../src/features/trends/readLists.ts';
import { faultOf, instantsOf, weeksOf } from '../../src/features/trends/weeks.ts';
import { declarationOf } from '../../src/resources/index.ts';
import { createFakeApi, refusal, students } from '../support/fakeApi.ts';

/** From a Wednesday to the Tuesday of the third week. */
const RANGE = { from: '2026-03-04', to: '2026-03-17' };
const JOURNAL = {
  since: null,
  campusReasons: [],
  decisions: [],
  unknown: 0,
  approvals: [],
  responses: [],
  untimedResponses: 0,
};

afterEach(() => vi.unstubAllEnvs());

const at = (day, hour = 12, minute = 0) => new Date(2026, 2, day, hour, minute).toISOString();
const dated = (...dates) => dates.map((createdAt, n) => ({ _id: `r${n}`, createdAt, status: 'approved' }));
const providerOf = ({ fetch }) => createDataProvider({ fetch, retryDelaysMs: [] });

async function count(rows, journal?, prepare?) {
  const api = createFakeApi({ rows });
  prepare?.(api);
  const trends = countTrends(RANGE, await readLists(providerOf(api)), journal && { ...JOURNAL, ...journal });
  return Object.fromEntries(
    trends.map(({ title, series, gaps }) => [
      title,
      {
        gaps,
        ...Object.fromEntries(series.map(({ label, byWeek, overall }) => [label, [...byWeek, overall]])),
      },
    ]),
  );
}

test.each(['Asia/Kolkata', 'America/New_York', 'Pacific/Auckland'])(
  'weeks turn at the admin’s midnight in %s, and a report keeps its day',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    const edges = [at(3, 23, 59), at(4, 0), at(8, 23, 59), at(9, 0), at(17, 23, 59), at(18, 0)];
    const trends = await count({
      students: dated(...edges),
      'anonymous-reports': dated('2026-03-08T23:50:00Z', '2026-03-09T00:10:00Z'),
    });
    expect(trends['Sign-ups'].Students).toEqual([2, 1, 1, 4]);
    expect(trends.Reports['Anonymous Reports']).toEqual([1, 1, 0, 2]);
    expect(instantsOf(RANGE)).toEqual({ from: edges[1], to: edges[5] });
    expect(Object.keys(trends)).toEqual(['Sign-ups', 'Posts and events', 'Reports']);
  },
);

test('the first and last weeks are cut to the range, and a range that is none is told apart', () => {
  expect(weeksOf(RANGE).map(Object.values)).toEqual([
    ['2026-03-04', '2026-03-08'],
    ['2026-03-09', '2026-03-15'],
    ['2026-03-16', '2026-03-17'],
  ]);
  const faults = ['', '2026-02-30', '0002-03-04', '2026-03-18', '1990-01-01', RANGE.to].map((from) =>
    faultOf({ ...RANGE, from }),
  );
  expect(faults).toEqual(['noDate', 'noDate', 'noDate', 'backwards', 'tooLong', undefined]);
});

test('what cannot be counted is said, and is never a zero', async () => {
  const rows = {
    forums: dated(undefined),
    marketplace: dated(at(5), undefined),
    events: [{ _id: 'e', createdAt: at(5) }],
  };
  const trends = await count(rows, undefined, (api) =>
    api.on(/get-all-rides/, refusal(400, 'Rides are off')),
  );
  expect(trends['Posts and events']).toMatchObject({
    Forums: [null, null, null, null],
    Rides: [null, null, null, null],
    Marketplace: [1, 0, 0, 1],
    'Lost & Found': [0, 0, 0, 0],
    gaps: [
      expect.stringMatching(/^All of Events is pending/),
      'Forums is not counted, as the platform gives it no dates.',
      'Rides could not be read, and is not counted. Rides are off',
      'Not counted in Marketplace, for want of a date: 1.',
      'What has since been deleted is not counted.',
    ],
  });
});

test('the journal adds removals and waits, from the week in which it begins', async () => {
  vi.stubEnv('TZ', 'Asia/Kolkata');
  const rows = { students: [...dated(at(10, 1), at(10, 2), at(9, 12)), { _id: 'waits', createdAt: at(11) }] };
  const trends = await count(rows, {
    since: at(10),
    unknown: 2,
    campusReasons: ['Leaked papers'],
    decisions: [
      ...['Spam or scam', 'स्पैम या ठगी', 'spam or scam: Ravi again'].map((reason) => ({
        at: at(10),
        action: 'delete',
        reason,
        count: 1,
      })),
      { at: at(11), action: 'delete', reason: 'Leaked papers, by Ravi', count: 2 },
      ...['Ravi lied', 'Duplicated', ''].map((reason) => ({
        at: at(16),
        action: 'delete',
        reason,
        count: 1,
      })),
      { at: at(16), action: 'reject', reason: '', count: 5 },
    ],
    approvals: ['r0', 'r1', 'r2', 'deleted'].map((recordId) => ({ at: at(10), recordId })),
    responses: ['2026-03-16', '2026-03-13', null].map((day) => ({ at: at(16, 0, 30), day })),
  });
  expect(trends['Removals by reason']).toMatchObject({
    'Spam or scam': [null, 3, 0, 3],
    'No reason given': [null, 0, 1, 1],
    'Another reason': [null, 0, 2, 2],
    'Leaked papers': [null, 2, 0, 2],
    gaps: expect.arrayContaining(['Decisions and removals not counted, as their outcome is unknown: 2.']),
  });
  expect(JSON.stringify(trends)).not.toContain('Ravi');
  expect(trends['Hours to approve a sign-up']).toEqual({
    Median: [null, 11, null, 11],
    Longest: [null, 24, null, 24],
    gaps: [expect.stringMatching(/still waiting: 1/), expect.stringMatching(/deleted.*: 1/)],
  });
  expect(trends['Days to respond to a report']).toEqual({
    Median: [null, null, 1.5, 1.5],
    Longest: [null, null, 3, 3],
    gaps: [expect.stringMatching(/no date: 1/)],
  });
});

test.each([
  ['oldest first', (n) => n, 2],
  ['newest first', (n) => 119 - n, 2],
  ['in no order', (n) => (n * 7 + 60) % 120, 5],
])('the longest wait is found in a list that is %s', async (_order, minuteOf, calls) => {
  const rows = students(120).map((row, n) => ({ ...row, createdAt: at(4, 0, minuteOf(n)) }));
  const api = createFakeApi({ rows: { students: rows } });
  expect(await readOldestPending(providerOf(api), declarationOf('students'))).toBe(Date.parse(at(4, 0)));
  expect(api.calls).toHaveLength(calls);
});

test('a wait is given in its largest plain unit', () => {
  const words = [-5, 59, 14.9 * 60, 49 * 60].map((minutes) =>
    waitWords(minutes * 60_000).replace(/\s/g, ' '),
  );
  expect(words).toEqual(['oldest: 1 min', 'oldest: 59 min', 'oldest: 14 h', 'oldest: 2 days']);
});
