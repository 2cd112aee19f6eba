import type { Plugin, Rolldown } from 'vite';

/** Has index.html fetch a module that every visit comes to need, without waiting for the entry script. */
export const preload = (source: string): Plugin => ({
  name: 'preload',
  transformIndexHtml(html, { bundle }) {
    const chunks = Object.values(bundle ?? {}).filter(
      (file): file is Rolldown.OutputChunk => file.type === 'chunk',
    );
    const files = new Set(
      chunks.flatMap((chunk) => (chunk.moduleIds.some((id) => id.endsWith(source)) ? chunk.fileName : [])),
    );
    for (const file of files) {
      for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
        files.add(imported);
    }
    return [...files]
      .filter((file) => !html.includes(file))
      .map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `/${file}` },
        injectTo: 'head',
      }));
  },
});
