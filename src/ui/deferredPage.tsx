import type { ComponentType } from 'react';
import { deferred } from './deferred.tsx';
import { Spinner } from './Spinner.tsx';

/** A screen whose code is fetched once the first one is up. */
export const deferredPage = <Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> => deferred(load, { placeholder: <Spinner /> });
