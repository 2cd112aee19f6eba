import type { Plugin } from 'vite';

/**
 * Has Chromium compile these chunks whole, on another thread while they download, and not function by function
 * on the main one. That pays only for code that runs at start-up.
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
