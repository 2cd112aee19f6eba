import { expect, onTestFinished, test } from 'vitest';
import { DEMO_PASSWORD, startLocalServer } from '../../server/demo/index.ts';
import { ARRIVALS } from '../../src/dataProvider/journal/demoArrivals.ts';
import { tempDir } from '../journal/harness.ts';
import { signIn } from './watching.ts';

test('each arrival that the console offers is found at once, and the sample replaces no roster', async () => {
  const dataDir = await tempDir();
  const server = await startLocalServer({ port: 0, dataDir, consoleDir: dataDir, watchEvery: 3600 });
  onTestFinished(server.close);
  await server.watch.idle();
  const admin = await signIn(server.url, 'admin@north.example', DEMO_PASSWORD);
  const arrive = (id) => admin.create('demo-arrivals', { data: { id } });
  const countFlags = async () => (await admin.getList('flags')).total;
  const flagsBefore = await countFlags();

  for (const id of ARRIVALS) await arrive(id);
  expect((await admin.status()).kept.map(({ subject }) => subject)).toContainEqual(
    expect.stringMatching(/^Urgent: .*1 new report$/),
  );
  expect(await countFlags()).toBe(flagsBefore + 1);
  const { data: roster } = await admin.getOne('rosters', { id: 'students' });
  const [newest] = (await admin.getList('students')).data;
  expect(roster.emails).toContain(newest.email);
  await expect(arrive('roster')).rejects.toMatchObject({ status: 409 });
});
