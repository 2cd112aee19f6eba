// Fails when the built console is heavier than its budget. It times nothing, so it gives one answer anywhere.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseSync } from 'vite';
import { FIRST_ROW_KB } from './targets.ts';

const dist = process.argv[2] ?? join(import.meta.dirname, '../dist');
const bytesOf = (file: string): Buffer => readFileSync(join(dist, file));
const read = (file: string): string => bytesOf(file).toString();

/** A file's path without the hash of its content. */
const unhashed = (file: string): string => file.replace(/-[\w-]{8}(?=\.\w+$)/, '');

const assetsLike = (path: string): string[] =>
  readdirSync(join(dist, 'assets'))
    .map((file) => `assets/${file}`)
    .filter((file) => unhashed(file) === path);

function chunkNamed(name: string): string {
  const [chunk, ...others] = assetsLike(`assets/${name}.js`);
  if (!chunk || others.length > 0) throw new Error(`Expected exactly one assets/${name}-*.js in ${dist}.`);
  return chunk;
}

/** The files that are fetched because this one is. */
function needsOf(file: string): string[] {
  if (file.endsWith('.html')) return read(file).match(/(?<=(?:src|href)="\/)[^"]+/g) ?? [];
  if (!file.endsWith('.js')) return [];
  const { staticImports, staticExports } = parseSync(file, read(file)).module;
  const scripts = [...staticImports, ...staticExports.flatMap(({ entries }) => entries)].flatMap(
    ({ moduleRequest }) => (moduleRequest ? posix.join(posix.dirname(file), moduleRequest.value) : []),
  );
  return [...scripts, ...assetsLike(unhashed(file).replace(/js$/, 'css'))];
}

function check(screen: string, roots: string[], budgetKb: number): void {
  const files = new Set(roots);
  for (const file of files) for (const needed of needsOf(file)) files.add(needed);
  const sizes = [...files].map((file) => ({ file, kb: gzipSync(bytesOf(file), { level: 9 }).length / 1000 }));
  const total = sizes.reduce((sum, { kb }) => sum + kb, 0);

  const isOver = total > budgetKb;
  const margin = `${Math.abs(total - budgetKb).toFixed(2)} kB ${isOver ? 'OVER' : 'under'}`;
  console.log(`${screen}: ${total.toFixed(2)} kB gzipped, ${margin} its budget of ${budgetKb} kB`);
  for (const { file, kb } of sizes) console.log(`${kb.toFixed(2).padStart(10)} kB  ${file}`);
  if (isOver) process.exitCode = 1;
}

if (!existsSync(join(dist, 'index.html'))) {
  console.error(`There is no built console in ${dist}. Run "npm run build" first.`);
  process.exit(1);
}

check('The first row of Students', ['index.html', chunkNamed('App')], FIRST_ROW_KB);
