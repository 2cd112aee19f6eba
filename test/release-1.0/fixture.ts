import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

const read = (name) => readFileSync(new URL(name, import.meta.url));

export const answers = JSON.parse(gunzipSync(read('answers.json.gz')));
export const store = JSON.parse(read('store.json'));

/** A copy of the data folder, for the caller to remove. */
export function unpackFolder() {
  const dataDir = mkdtempSync(join(tmpdir(), 'campus-admin-'));
  execFileSync('tar', ['-xzf', '-'], { cwd: dataDir, input: read('folder.tar.gz') });
  return dataDir;
}
