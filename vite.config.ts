import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { checkSettings } from './tooling/checkSettings.ts';
import { checkWords } from './tooling/checkWords.ts';
import { checkChunks, chunkGroups } from './tooling/chunks.ts';
import { compileEagerly } from './tooling/compileEagerly.ts';
import { precompress } from './tooling/precompress.ts';
import { preload } from './tooling/preload.ts';

export default defineConfig({
  plugins: [
    checkSettings(),
    react(),
    checkChunks(),
    checkWords(),
    preload('/app/signedOut.tsx'),
    compileEagerly(['index', 'client', 'signedOut', 'App', 'menus', 'record', 'find', 'ReviewQueue']),
    precompress(),
  ],
  resolve: {
    alias: {
      // react-admin imports lodash as CommonJS, from which what goes unused cannot be dropped.
      lodash: 'lodash-es',
      'object.entries': join(import.meta.dirname, 'tooling/objectEntries.cjs'),
    },
  },
  server: { proxy: { '/api': { target: process.env.API_TARGET ?? 'http://127.0.0.1:3000' } } },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
});
