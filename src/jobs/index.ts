import type { Feature } from '../views/slots/feature.ts';
import { JobsProvider } from './JobsProvider.tsx';
import { UnfinishedJobs } from './UnfinishedJobs.tsx';

export const jobs: Feature = { Provider: JobsProvider, slots: { notices: [UnfinishedJobs] } };
