/** Readers turn whatever a server sent into a clean value. None of them throws. */
export type Reader<Value> = (value: unknown, origin: string) => Value;
export type Json = Record<string, unknown>;
export type Shape = Record<string, Reader<unknown>>;
export type Read<S extends Shape> = { [Key in keyof S]: ReturnType<S[Key]> };

export const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const object = (value: unknown): Json => (isObject(value) ? value : {});

/** The value at a path such as `createdBy.email`. */
export const valueAt = (source: unknown, path: string): unknown =>
  path.split('.').reduce((value, key) => object(value)[key], source);

export const text = (value: unknown): string =>
  typeof value === 'string' ? value.trim() : Number.isFinite(value) ? String(value) : '';

export const lowerCase = (value: unknown): string => text(value).toLowerCase();

export function number(value: unknown): number | null {
  const parsed = text(value) === '' ? NaN : Number(value);
  return Number.isFinite(parsed) ? parsed : null;
}

export const count = (value: unknown): number => number(value) ?? 0;

export function flag(value: unknown): boolean | null {
  if (value === true || value === 'true') return true;
  return value === false || value === 'false' ? false : null;
}

/** An ISO timestamp. `Date` reads "Room 1" as a date, so a text must at least hold a year. */
export function instant(value: unknown): string | null {
  const isCandidate = typeof value === 'number' || (typeof value === 'string' && /\b\d{4}\b/.test(value));
  const date = new Date(isCandidate ? value : NaN);
  return date.getFullYear() >= 1900 && date.getFullYear() < 9999 ? date.toISOString() : null;
}

/** A calendar day as YYYY-MM-DD: the day that the server wrote, whatever the reader's time zone. */
export function day(value: unknown): string | null {
  const written = /^\d{4}-\d\d-\d\d/.exec(text(value))?.[0];
  if (written) return instant(written)?.startsWith(written) ? written : null;
  const zoneless = typeof value === 'string' && !/GMT|UTC/.test(value);
  return instant(zoneless ? `${value} UTC` : value)?.slice(0, 10) ?? null;
}

/** As YYYY-MM-DD, in this machine's time zone. */
export const localDay = (date: Date): string =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/** A status that the console does not know is kept, so that it is never taken for pending. */
export const approval = (value: unknown): string =>
  lowerCase(value) || (value == null || typeof value === 'string' ? 'pending' : 'unknown');

export function picture(value: unknown, origin: string): string | null {
  const address = typeof value === 'string' ? value.trim() : '';
  if (/^(https?:|data:image\/|\/\/)/i.test(address)) return address;
  return address === '' || /^[a-z][\w+.-]*:/i.test(address)
    ? null
    : `${origin}/${address.replace(/^\//, '')}`;
}

export const list =
  <Item>(readItem: Reader<Item>): Reader<Item[]> =>
  (value, origin) =>
    Array.isArray(value) ? value.map((item) => readItem(item, origin)) : [];

export function shape<S extends Shape>(readers: S): Reader<Read<S>> {
  const entries = Object.entries(readers);
  return (value, origin) => {
    const source = object(value);
    const clean: Json = {};
    for (const [key, read] of entries) clean[key] = read(source[key], origin);
    return clean as Read<S>;
  };
}

/** The id of a reference, which comes as an object, a bare id or null. */
export const idOf = (value: unknown): string => text(isObject(value) ? (value._id ?? value.id) : value);

export function reference<S extends Shape>(readers: S): Reader<Read<S> & { id: string }> {
  const read = shape(readers);
  return (value, origin) => {
    // Not a copy, as every row of a long list has one.
    const clean = read(value, origin) as Read<S> & { id: string };
    clean.id = idOf(value);
    return clean;
  };
}
