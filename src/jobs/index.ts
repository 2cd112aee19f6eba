import type { Feature } from '../views/slots/feature.ts';
import { JobsProvider } from './JobsProvider.tsx';
import { JobNotices } from './JobNotices.tsx';

export const jobs: Feature = { Provider: JobsProvider, slots: { notices: [JobNotices] } };
