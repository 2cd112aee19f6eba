import type { Plugin } from 'vite';
import { toRowPath } from '../src/dataProvider/path.ts';

/** A mistyped setting stops the build, and not an admin's first approval. */
export const checkSettings = (): Plugin => ({
  name: 'check-settings',
  configResolved({ env }) {
    const path = env.VITE_STUDENT_APPROVAL as string | undefined;
    if (path && !toRowPath(path)) {
      throw new Error('VITE_STUDENT_APPROVAL must be a path such as /collegeadmin/approve-student/{id}');
    }
  },
});
