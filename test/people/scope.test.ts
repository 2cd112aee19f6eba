import { expect, test } from 'vitest';
import { ROUTES } from '../../server/journal/routes/index.ts';
import { RAVI, startCampus } from '../cases/campus.ts';
import { admin, DELETE_FORUM } from '../journal/harness.ts';

const NORTH = { _id: 'north' };

/** For each route, a call about North's student, and its status for another campus. */
const CALLS = {
  'POST /person-data': ['/person-data', { id: 's1', email: RAVI.email, withNotes: true }, 200],
  'POST /erasure-plans': ['/erasure-plans', { person: 's1' }, 404],
  'GET /erasures': ['/erasures?person=s1', undefined, 200],
  'POST /erasures': ['/erasures', { person: 's1', typedName: 'Ravi Kumar' }, 404],
  'POST /erasures/:id/finish': ['/erasures/1/finish', {}, 404],
};

test('every route for a person’s data, for every role and another campus', async () => {
  const routes = ROUTES.map(([method, path]) => `${method} ${path}`).filter((route) =>
    /person-data|erasure/.test(route),
  );
  expect(Object.keys(CALLS).sort()).toEqual(routes.sort());

  const shutOut = [
    admin('student', NORTH, { role: 'student' }),
    admin('alumnus', NORTH, { role: 'alumni' }),
    admin('pending', NORTH, { status: 'pending' }),
    admin('rejected', NORTH, { status: 'rejected' }),
    admin('root', NORTH, { role: 'superAdmin' }),
  ];
  const { ann, bob, lia, as, lists, platform } = await startCampus({
    others: [...shutOut, admin('loner', null)],
  });
  Object.assign(lists, { forums: [], 'alumni-posts': [] });
  await ann.decide('s1', 'approved', { name: 'Ravi Kumar' });
  await ann.send('POST', '/journal/erasures', CALLS['POST /erasures'][1]);
  await lia.send('POST', '/journal/notes', { resource: 'forums', recordId: 'x', text: 'Our own Ravi Kumar' });

  const job = { id: 'erasure-1-x', label: 'Delete' };
  expect((await lia.send('DELETE', `${DELETE_FORUM}/f1`, undefined, { job })).status).toBe(404);
  expect(platform.writes).toHaveLength(1);

  for (const [route, [path, body, statusElsewhere]] of Object.entries(CALLS)) {
    const call = (who) => who.send(route.split(' ')[0], `/journal${path}`, body);
    expect((await call(as('nobody'))).status, route).toBe(401);
    for (const { _id } of shutOut) expect((await call(as(_id))).status, `${_id} ${route}`).toBe(403);
    for (const outsider of [lia, as('loner')]) {
      const reply = await call(outsider);
      expect(reply.status, route).toBe(statusElsewhere);
      expect(JSON.stringify(reply.body), route).not.toMatch(/Ravi|s1/);
    }
    const reply = await call(bob);
    expect(reply.status, route).toBe(200);
    expect(JSON.stringify(reply.body), route).toMatch(/Ravi|s1/);
  }
  expect(JSON.stringify(await ann.history())).not.toMatch(/Ravi/);
  expect((await lia.get('/notes', { q: 'ravi' })).total).toBe(1);
});
