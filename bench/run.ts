import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { parseArgs } from 'node:util';
import { lists } from './parts/lists.ts';
import { load } from './parts/load.ts';
import { search } from './parts/search.ts';
import { watch } from './parts/watch.ts';
import { formatFigure, isMissed, type Part } from './rig/figures.ts';
import { Rig } from './rig/Rig.ts';

const PARTS: Record<string, Part> = { load, lists, search, watch };

function readArguments(): { parts: Part[]; runs: number } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: { runs: { type: 'string', default: '5' } },
    });
    if (!/^[1-9]\d*$/.test(values.runs)) throw new Error('--runs takes a whole number, 1 or more.');
    const unknown = positionals.find((name) => !Object.hasOwn(PARTS, name));
    if (unknown !== undefined) throw new Error(`There is no part named "${unknown}".`);
    const parts =
      positionals.length > 0 ? positionals.flatMap((name) => PARTS[name] ?? []) : Object.values(PARTS);
    return { parts, runs: Number(values.runs) };
  } catch (error) {
    console.error((error as Error).message);
    console.error(`Usage: npm run bench -- [--runs N] [${Object.keys(PARTS).join('] [')}]`);
    process.exit(2);
  }
}

const { parts, runs } = readArguments();
const rig = await Rig.start();
try {
  const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GB`;
  console.log(`${cpus()[0]?.model ?? 'Unknown CPU'}, ${availableParallelism()} cores, ${memory}, ${type()}`);
  console.log(`Node ${process.versions.node}, Chromium ${rig.browser.version()}. Medians of ${runs}.`);

  let missed = 0;
  for (const part of parts) {
    console.log(`\n${part.title}`);
    for await (const figure of part.measure(rig, runs)) {
      console.log(formatFigure(figure));
      if (isMissed(figure)) missed++;
    }
    await rig.stopServers();
  }
  console.log(`\nTargets missed: ${missed}`);
} finally {
  await rig.stop();
}
