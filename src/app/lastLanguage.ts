// The language of the console that was last open in this browser, for the screens that come before an admin is known.
const KEY = 'campus-admin.language';

export const lastLanguage = (): string | undefined => localStorage.getItem(KEY) ?? undefined;

export function rememberLanguage(locale: string): void {
  try {
    localStorage.setItem(KEY, locale);
  } catch {
    // With a full store, the sign-in screen keeps the language that it had.
  }
}
