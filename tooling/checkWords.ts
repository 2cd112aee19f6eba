import type { Plugin, Rolldown } from 'vite';
import { en } from '../src/i18n/en.ts';
import { atStart } from '../src/i18n/en/atStart.ts';

const keysOf = (messages: object): string[] =>
  Object.entries(messages).flatMap(([name, value]: [string, unknown]) =>
    typeof value === 'object' && value ? keysOf(value).map((key) => `${name}.${key}`) : name,
  );

/** The keys that some code names, whole or as in `` `area.group.${name}` ``, and that are not there at the start. */
export function lateKeysIn(code: string): string[] {
  const early = new Set(keysOf(atStart));
  const late = keysOf(en).filter((key) => !early.has(key) && !key.startsWith('ra.'));
  const named = new Set(code.match(/(?<=['"`])\w+(\.\w+)+(?=['"`])/g));
  const groups = code.match(/(?<=`)(\w+\.){2,}(?=\$\{)/g) ?? [];
  return late.filter((key) => named.has(key) || groups.some((group) => key.startsWith(group)));
}

/** Fails the build if the first download could show a key in place of its words. */
export const checkWords = (): Plugin => ({
  name: 'check-words',
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter(
      (file): file is Rolldown.OutputChunk => file.type === 'chunk',
    );
    const first = new Set(chunks.filter(({ name, isEntry }) => isEntry || name === 'App'));
    for (const { imports } of first)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
    const late = lateKeysIn([...first].map(({ code }) => code).join('\n'));
    if (late.length > 0)
      this.error(
        `The first download uses these keys, so move them to src/i18n/en/atStart.ts: ${late.join(', ')}`,
      );
  },
});
