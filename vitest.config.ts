import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'] } },
      {
        extends: true,
        // This and `inline` keep Node from loading a second, CommonJS copy of the router and of MUI.
        resolve: {
          conditions: ['module-sync', 'module', 'browser'],
          // The copy that MUI gets from Node.
          alias: { '@emotion/react': fileURLToPath(import.meta.resolve('@emotion/react')) },
        },
        test: {
          name: 'views',
          include: ['test/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['test/views/setup.ts'],
          server: { deps: { inline: [/react-admin/, /ra-core/, /ra-ui-materialui/, /react-router/] } },
        },
      },
    ],
  },
});
