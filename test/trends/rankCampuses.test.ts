import { expect, test } from 'vitest';
import { user } from '../../src/dataProvider/records.ts';
import { rankCampuses } from '../../src/pages/dashboard/campuses/rankCampuses.ts';

const campusOf = (id) => ({ id, universityName: id, emailDomain: `${id}.example`, campus: 'Main' });
const adminOf = (university, rest = {}) => user({ _id: 'a', status: 'approved', university, ...rest }, '');

test('no admin is worst, then the most signs of neglect, then the oldest untouched case', () => {
  const well = { daysSinceAction: 0, untouched: 0, oldestUntouchedDays: null, watch: 'on' };
  const healths = {
    well: {},
    off: { watch: 'off' },
    blind: { watch: 'blind' },
    waiting: { oldestUntouchedDays: 5 },
    idleAndWaiting: { oldestUntouchedDays: 3, daysSinceAction: 30 },
    onlyTheWatch: {},
  };
  const ids = [...Object.keys(healths), 'neverSeen'];
  const admins = [...ids, ...ids.filter((id) => id !== 'onlyTheWatch')].map((_id) => adminOf({ _id }));
  const ranked = rankCampuses(
    [...ids, 'unstaffed'].map(campusOf),
    admins,
    Object.entries(healths).map(([universityId, health]) => ({ universityId, ...well, ...health })),
  );
  expect(ranked.map(({ id }) => id).join(' ')).toBe(
    'unstaffed onlyTheWatch idleAndWaiting neverSeen waiting blind off well',
  );
});

test('an admin is placed by the university’s id, or else by its domain or name and the campus', () => {
  const admins = [
    adminOf({ _id: 'North' }, { campus: 'Main' }),
    adminOf({ _id: 'n1' }, { campus: 'Edited in the profile' }),
    adminOf({ emailDomain: 'N1.example' }),
    adminOf({ universityName: 'North' }, { campus: 'main' }),
    adminOf({ universityName: 'North' }, { campus: 'City' }),
    adminOf({ _id: 'n2', universityName: 'North', campus: 'Main' }),
    adminOf(null, { campus: 'Main' }),
  ];
  const [north] = rankCampuses([{ ...campusOf('n1'), universityName: 'North' }], admins, undefined);
  expect(north.admins.approved).toBe(4);
});
