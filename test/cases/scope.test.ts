import { expect, test } from 'vitest';
import { ROUTES } from '../../server/journal/routes/index.ts';
import { admin } from '../journal/harness.ts';
import { CASE_ROUTE, FORUM_LINK, start, startCampus } from './campus.ts';

const NORTH = { _id: 'north' };

/** For each route, a call about North's work, and its status for another campus. `{category}` is one of North's own. */
const CALLS = {
  'GET /case-files/:id': ['/case-files/1', undefined, 404],
  'PUT /case-files/:id': ['/case-files/1', { isUrgent: true }, 404],
  'POST /case-files/:id/check': ['/case-files/1/check', {}, 404],
  'POST /case-files/:id/take': ['/case-files/1/take', { kind: 'printed' }, 404],
  'PUT /case-files': ['/case-files', { ids: ['1'], owner: null }, 404],
  'POST /case-exports': ['/case-exports', { ids: ['1'] }, 404],
  'GET /case-files': ['/case-files?q=northern', undefined, 200],
  'POST /case-files': ['/case-files', { title: 'Mine', link: { ...FORUM_LINK, name: 'Post' } }, 200],
  'GET /case-categories': ['/case-categories', undefined, 200],
  'POST /case-categories': ['/case-categories', { name: 'Mine', days: 1 }, 200],
  'PUT /case-categories/:id': ['/case-categories/{category}', { days: 2 }, 404],
  'DELETE /case-categories/:id': ['/case-categories/{category}', undefined, 404],
  'PUT /notes/:id/withdrawn': ['/notes/1/withdrawn', {}, 404],
  'PUT /admins/:id/gone': ['/admins/ann/gone', {}, 404],
};
const NORTHS = /northern|zanzibar|Ann Admin|Bob Admin/i;

test('every route of cases, for every role and another campus', async () => {
  const routes = ROUTES.map(([method, path]) => `${method} ${path}`).filter((route) =>
    CASE_ROUTE.test(route),
  );
  expect(Object.keys(CALLS).sort()).toEqual(routes.sort());

  const shutOut = [
    admin('student', NORTH, { role: 'student' }),
    admin('alumnus', NORTH, { role: 'alumni' }),
    admin('pending', NORTH, { status: 'pending' }),
    admin('rejected', NORTH, { status: 'rejected' }),
  ];
  const others = [
    ...shutOut,
    admin('root', NORTH, { role: 'superAdmin' }),
    admin('loner', null, { campus: 'north' }),
  ];
  const { as, data } = await startCampus({ others });
  await start(data('bob'), { title: 'Northern', note: 'Northern note', link: FORUM_LINK });
  const category = await data('ann').create('case-categories', { data: { name: 'Northern', days: 1 } });

  for (const [route, [path, body, elsewhere]] of Object.entries(CALLS)) {
    const statuses = {
      nobody: 401,
      ...Object.fromEntries(shutOut.map(({ _id }) => [_id, 403])),
      // Super admins have notes of their own.
      root: route.includes('/notes') ? 404 : 403,
      lia: elsewhere,
      loner: elsewhere,
      bob: 200,
    };
    for (const [who, status] of Object.entries(statuses)) {
      const reply = await as(who).send(
        route.split(' ')[0],
        `/journal${path.replace('{category}', category.data.id)}`,
        body,
      );
      expect(reply.status, `${who} ${route}`).toBe(status);
      if (who !== 'bob') expect(JSON.stringify(reply.body), `${who} ${route}`).not.toMatch(NORTHS);
    }
  }
  for (const who of ['lia', 'loner', 'root']) {
    for (const query of [{ q: 'northern' }, { resource: 'cases', recordId: '1' }]) {
      expect((await as(who).get('/notes', query)).data).toEqual([]);
    }
  }
});
