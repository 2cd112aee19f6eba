import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, type InlineConfig } from 'vite';
import { precompress } from '../../tooling/precompress.ts';

export type App = 'console' | 'baseline';

const ROOT = join(import.meta.dirname, '../..');
const CONFIGS: Record<App, InlineConfig> = {
  console: { root: ROOT },
  baseline: { root: join(ROOT, 'bench/baseline'), configFile: false, plugins: [react(), precompress()] },
};

/** Builds for production, and leaves gzip as the only compression on offer. */
export async function buildApp(app: App, outDir: string): Promise<string> {
  await build({ ...CONFIGS[app], logLevel: 'error', build: { outDir } });
  const files = await readdir(outDir, { recursive: true });
  await Promise.all(files.filter((file) => file.endsWith('.br')).map((file) => rm(join(outDir, file))));
  return outDir;
}
