import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { endpoints } from '../../src/dataProvider/endpoints.ts';
import { NORTH, signIn, startServer } from '../server/harness.ts';

const EMAIL = 'aditi.gupta@north.example';

test('an erasure leaves no file of the demo’s folder with the person’s email', async () => {
  const { url, dataDir, stop } = await startServer();
  onTestFinished(stop);
  const north = await signIn(url, NORTH);
  const post = async (path, body) => (await north.send('POST', `/../journal${path}`, body)).body.data;
  async function filesWithEmail() {
    const names = (await readdir(dataDir)).filter((name) => /\.db(-wal)?$/.test(name));
    const contents = await Promise.all(names.map((name) => readFile(join(dataDir, name))));
    return names.filter((_name, index) => contents[index].includes(EMAIL));
  }
  expect((await filesWithEmail()).join()).toContain('campus.db');

  const { id, deletes } = await post('/erasures', { person: EMAIL, typedName: 'Aditi Gupta' });
  for (const record of deletes)
    await north.send('DELETE', endpoints[record.resource].delete.replace('{id}', record.id));
  expect(await post(`/erasures/${id}/finish`, {})).toMatchObject({ receipt: expect.anything() });
  expect(await filesWithEmail()).toEqual([]);
});
