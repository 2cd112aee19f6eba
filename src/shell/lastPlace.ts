// Whose tab this is, and where they were when their session ended. It outlives a reload, which may be what finds that out.
const KEY = 'campus-admin.lastPlace';

export interface Place {
  address: string;
  /** The router's, which can hold what a screen was narrowed to. */
  state: unknown;
}

interface Stored {
  adminId: string;
  place?: Place;
}

const read = (): Stored | null => JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Stored | null;
const write = (stored: Stored): void => sessionStorage.setItem(KEY, JSON.stringify(stored));

/** Does nothing in a tab that nobody was signed in to. */
export function rememberPlace(): void {
  const stored = read();
  const place = { address: location.pathname + location.search, state: history.state as unknown };
  if (stored) write({ place, ...stored });
}

export const forgetPlace = (): void => sessionStorage.removeItem(KEY);

/** Makes the tab this admin's. Another admin's place is dropped unseen. */
export function takePlace(adminId: string): Place | undefined {
  const stored = read();
  write({ adminId });
  return stored?.adminId === adminId ? stored.place : undefined;
}
