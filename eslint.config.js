import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** From the top down. A folder imports only from the rows below its own. */
const LAYERS = [
  [
    'shell',
    'pages',
    'features/review',
    'features/bulk',
    'features/sheets',
    'features/find',
    'features/journal',
    'features/cases',
    'features/warnings',
    'features/watch',
    'features/trends',
  ],
  ['timeline'],
  ['jobs'],
  ['views'],
  ['resources'],
  ['fields'],
  ['hooks'],
  ['ui'],
  ['theme', 'i18n'],
  ['dataProvider'],
  ['text'],
];

const nameOf = (folder) => folder.split('/').at(-1);
const ban = (regex, message, allowTypeImports = false) => ({ regex, message, allowTypeImports });
const restrict = (files, ...patterns) => ({
  files,
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

const noServer = ban('^(\\.\\./)+(server|cli)/', 'The console knows the API only through HTTP.');
const noWiring = ban('^(\\.\\./)+(app/|main\\.)', 'Imports run down from app/.');
const noEntities = ban('/entities/|/resources/\\w+/', 'Only the registry names an entity.');
const noReact = ban('^(react|ra-core|@mui/|@tanstack/)', 'This code runs without React.', true);

function layerBans(folder) {
  const row = LAYERS.findIndex((folders) => folders.includes(folder));
  const notBelow = LAYERS.slice(0, row + 1)
    .flat()
    .filter((other) => other !== folder);
  const upward = `^(\\.\\./)+(features/)?(${notBelow.map(nameOf).join('|')})/`;
  return [noServer, noWiring, ban(upward, `${folder} imports only from the layers below it.`)];
}

export default defineConfig(
  globalIgnores(['dist', 'build', 'data', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,server,cli,tooling,bench}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      // The providers' methods never use `this`.
      '@typescript-eslint/unbound-method': 'off',
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/dataProvider/{http,fetch.worker}.ts'],
    extends: [reactHooks.configs.flat.recommended],
    rules: { 'no-restricted-globals': ['error', { name: 'fetch', message: 'Only http.ts calls fetch.' }] },
  },
  restrict(['src/*', 'src/app/**'], noServer, noEntities),
  LAYERS.flat().map((folder) => restrict([`src/${folder}/**`], ...layerBans(folder), noEntities)),
  restrict(['src/resources/index.ts'], ...layerBans('resources')),
  // An entity with a folder has views of its own, which are built from the shared ones.
  restrict(
    ['src/resources/*/**'],
    ...layerBans('views'),
    ban('^\\.\\./(\\w+/|index)', 'Entities do not import each other.'),
  ),
  restrict(
    ['src/resources/entities/**'],
    ...layerBans('resources'),
    ban('^\\./', 'Entities do not import each other.'),
  ),
  restrict(['src/dataProvider/**'], ...layerBans('dataProvider'), noReact),
  restrict(['src/text/**'], ...layerBans('text'), noReact),
  restrict(['src/authProvider.ts'], ban('^(?!\\./dataProvider/)', 'The authProvider needs only the wire.')),
  restrict(
    ['src/features/sheets/core/**'],
    ban('^\\.\\./(?!\\.\\./\\.\\./text/)', 'The reader runs in a worker, and needs only text/.', true),
    noReact,
  ),
  restrict(
    ['server/**'],
    ban('^(\\.\\./)+(cli|src(?!/dataProvider/|/text/))/', 'This is not for the server.'),
  ),
  restrict(
    ['server/demo/**'],
    ban('^(\\.\\./)+(src|cli)/', 'The local API is a second party to the console.'),
  ),
);
