import type { Plugin } from 'vite';

/**
 * Has Chromium compile the named chunks whole, on another thread while they download, and not function by function
 * on the main one as they first run. That pays where most of a chunk runs at once.
 */
export const compileEagerly = (names: string[]): Plugin => ({
  name: 'compile-eagerly',
  generateBundle: {
    // The hint must be the first line, and Vite adds one of its own.
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === 'chunk' && names.includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      }
    },
  },
});
