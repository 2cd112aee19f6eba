import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { checkSettings } from './tooling/checkSettings.ts';
import { chunkGroups } from './tooling/chunks.ts';
import { compileEagerly } from './tooling/compileEagerly.ts';
import { plainIcons } from './tooling/plainIcons.ts';
import { precompress } from './tooling/precompress.ts';
import { preload } from './tooling/preload.ts';

export default defineConfig({
  plugins: [
    checkSettings(),
    react(),
    plainIcons(),
    preload('/react-dom/client.js'),
    compileEagerly(['index', 'client', 'Frame', 'App', 'menus', 'record', 'find', 'ReviewQueue']),
    precompress(),
  ],
  // react-admin imports lodash as CommonJS, from which what goes unused cannot be dropped.
  resolve: { alias: { lodash: 'lodash-es' } },
  server: { proxy: { '/api': { target: process.env.API_TARGET ?? 'http://127.0.0.1:3000' } } },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting: { groups: chunkGroups } } },
  },
});
