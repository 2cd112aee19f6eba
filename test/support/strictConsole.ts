// A warning, an unexpected error in the console or an unhandled rejection fails the test in which it came.
import { format } from 'node:util';
import { afterAll, afterEach, expect } from 'vitest';

const logged: string[] = [];

/** react-admin logs every call that fails or is given up, and many tests cause one. */
const isFailedCall = (parts) => parts.length === 1 && /^(Api|TooManyRows|Abort)Error$/.test(parts[0]?.name);

console.error = console.warn = (...parts) => void (isFailedCall(parts) || logged.push(format(...parts)));
process.on('unhandledRejection', (reason) => logged.push(format('Unhandled rejection:', reason)));

/** For a test that means to cause one: fails unless it has been logged, and lets it pass. */
export function expectLogged(pattern: RegExp) {
  expect(logged).toContainEqual(expect.stringMatching(pattern));
  logged.push(...logged.splice(0).filter((line) => !pattern.test(line)));
}

const expectSilence = () => expect(logged.splice(0), 'what was logged').toEqual([]);
afterEach(expectSilence);
afterAll(expectSilence);
