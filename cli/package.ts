import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Found by the package's own name, because this file runs both from `cli/` and from `build/cli/`.
const require = createRequire(import.meta.url);
const manifestPath = require.resolve('campus-admin/package.json');

export const { version, description } = require(manifestPath) as { version: string; description: string };

export const consoleDir = join(dirname(manifestPath), 'dist');
