import { deferred } from './deferred.tsx';

export const PopupMenu = deferred(async () => (await import('./PopupMenuList.tsx')).PopupMenuList);
