// Where an admin was when their session expired. It is kept for this tab, so it outlives a reload.
const KEY = 'campus-admin.lastPlace';

export function rememberPlace(adminId: string): void {
  sessionStorage.setItem(KEY, `${adminId} ${location.pathname}${location.search}`);
}

export const forgetPlace = (): void => sessionStorage.removeItem(KEY);

/** Another admin's place is dropped unseen. */
export function takePlace(adminId: string): string | undefined {
  const stored = sessionStorage.getItem(KEY);
  forgetPlace();
  return stored?.startsWith(`${adminId} /`) ? stored.slice(adminId.length + 1) : undefined;
}
