// Where sign-in leads in this tab. It outlives a reload, which may be what finds out that a session has ended.
const KEY = 'campus-admin.lastPlace';

export interface Place {
  address: string;
  /** The router's, which can hold what a screen was narrowed to. */
  state: unknown;
}

interface Stored {
  /** Whose tab it is. A link that was opened while signed out is for whoever signs in. */
  adminId?: string;
  place?: Place;
}

const read = (): Stored | null => JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Stored | null;
const write = (stored: Stored): void => sessionStorage.setItem(KEY, JSON.stringify(stored));
const here = (): Place => ({
  address: location.pathname + location.search + location.hash,
  state: history.state as unknown,
});

/** Keeps where an admin was when their session ended. Does nothing in a tab that nobody was signed in to. */
export function rememberPlace(): void {
  const stored = read();
  if (stored?.adminId !== undefined) write({ place: here(), ...stored });
}

/** The router marks each entry of the history that it has shown, so one with no state came from outside. */
export const isFreshLink = (): boolean => history.state === null;

export const rememberLink = (): void => write({ place: here() });

export const forgetPlace = (): void => sessionStorage.removeItem(KEY);

/** Makes the tab this admin's. Another admin's place is dropped unseen. */
export function takePlace(adminId: string): Place | undefined {
  const { adminId: owner = adminId, place } = read() ?? {};
  write({ adminId });
  return owner === adminId ? place : undefined;
}
