const CHECK_EVERY_MS = 100;
// Noted at once, because npm may be stopped while the packages are still being installed.
const shell = process.ppid;

/** Lets this very process run a server from its TypeScript source, and stop when npm does. */
export async function prepareToHost() {
  const { register } = await import('tsx/esm/api');
  register();

  // npm passes SIGTERM on to its shell, which may end without passing it further.
  setInterval(() => {
    if (process.ppid !== shell) process.kill(process.pid, 'SIGTERM');
  }, CHECK_EVERY_MS).unref();
}
