import type { ComponentType } from 'react';
import { deferred } from './deferred.tsx';
import { Spinner } from './Spinner.tsx';

/** A screen whose code is fetched once the first one is up. */
export const deferredPage = (load: () => Promise<ComponentType>): ComponentType =>
  deferred(load, { placeholder: <Spinner /> });
