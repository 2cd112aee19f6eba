import type { CSSOptions } from 'vite';
import { defineConfig, type Plugin } from 'vitest/config';

/** Bundled once and cached. One by one, their thousands of modules take most of a test file's time. */
const BUNDLED = [
  '@emotion/cache',
  '@emotion/react',
  '@mui/material',
  '@mui/material/SvgIcon',
  '@tanstack/react-query',
  'ra-core',
  'ra-i18n-polyglot',
  'react-admin',
  'react-error-boundary',
  'react-hook-form',
  'react-router',
  'recharts',
];

/** As the build resolves them. Node's way gives some packages twice, as ESM and as CommonJS. */
const rolldownOptions = {
  resolve: { conditionNames: ['module', 'import', 'default'], mainFields: ['module', 'main'] },
};

/** Bundles import each other without Vite's `?v=`, and Node would load a module once for each address. */
const oneAddress: Plugin = {
  name: 'one-address',
  enforce: 'pre',
  async resolveId(id, importer) {
    return BUNDLED.includes(id) ? (await this.resolve(id, importer))?.id.replace(/\?v=\w+$/, '') : undefined;
  },
};

/** jsdom lays nothing out, and is slow to apply styles. Those that decide a name or visibility are kept. */
const withoutLayout: CSSOptions = {
  transformer: 'lightningcss',
  lightningcss: {
    // A browser from before nesting, which jsdom cannot read.
    targets: { chrome: 100 << 16 },
    visitor: {
      Declaration(declaration) {
        const name = declaration.property === 'custom' ? declaration.value.name : declaration.property;
        return /^(display|visibility|opacity|content)$/.test(name) ? undefined : [];
      },
    },
  },
};

export default defineConfig({
  test: {
    maxWorkers: '100%',
    testTimeout: 30_000,
    hookTimeout: 30_000,
    setupFiles: ['test/support/strictConsole.ts', 'test/support/allWords.ts'],
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'] } },
      {
        extends: true,
        plugins: [oneAddress],
        css: withoutLayout,
        test: {
          name: 'views',
          include: ['test/**/*.test.tsx'],
          environment: 'jsdom',
          css: true,
          setupFiles: ['test/views/setup.ts'],
          // Icons must draw with the bundled MUI, and not load a second one.
          server: { deps: { inline: [/icons-material/] } },
          deps: { optimizer: { client: { enabled: true, include: BUNDLED, rolldownOptions } } },
        },
      },
    ],
  },
});
