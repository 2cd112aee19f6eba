import { bulk } from '../features/bulk/index.ts';
import { find } from '../features/find/index.ts';
import { review } from '../features/review/index.tsx';
import { sheets } from '../features/sheets/index.ts';
import { jobs } from '../jobs/index.ts';
import type { Feature } from '../views/slots/feature.ts';
import { WritesProvider } from '../views/writes/WritesProvider.tsx';

/** In the order of the sidebar and of every slot. An earlier one's provider wraps the later ones. */
export const features: Feature[] = [{ Provider: WritesProvider }, jobs, review, find, bulk, sheets];
