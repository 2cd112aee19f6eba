import type { Role } from '../../dataProvider/records.ts';

/** Apart from React, so that the entry script can use it too. */
export const statsKey = (role: Role, university = ''): unknown[] => ['stats', role, university];
