import type { Plugin } from 'vite';

/** In characters. The larger ones are libraries, of which little runs. */
const SMALL_CHUNK = 40_000;

/**
 * Has Chromium compile chunks whole, on another thread while they download, and not function by function on the
 * main one as they first run. That pays for the start-up chunks, which are named, and for small ones.
 */
export const compileEagerly = (names: string[]): Plugin => ({
  name: 'compile-eagerly',
  generateBundle: {
    // The hint must be the first line, and Vite adds one of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && (names.includes(file.name) || file.code.length < SMALL_CHUNK))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});
