import { useHasWaited } from './useHasWaited.ts';

const FIRST_SCREEN_MS = 800;

/** False for as long as the first screen should have the network to itself. */
export const useIsPastFirstScreen = (): boolean => useHasWaited(FIRST_SCREEN_MS);
