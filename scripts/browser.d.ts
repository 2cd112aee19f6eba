/** The path of a Chrome or Chromium on this machine. */
export function findBrowser(): string | undefined;

/** The path of a Firefox on this machine. */
export function findFirefox(): string | undefined;
