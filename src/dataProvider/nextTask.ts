/** Lets the page draw and take input in the middle of long work. */
export const nextTask = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));
