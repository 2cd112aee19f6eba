import type { I18nProvider } from 'ra-core';
import { useState } from 'react';
import { deferredCode } from '../ui/deferred.tsx';

const loadEnglish = deferredCode(() => import('./english.ts'));

const KEY = /^(ra|resources)\.[\w.&-]+$/;

/**
 * react-admin's English messages. The first screen uses none, so they are fetched after it.
 * Until they are in, a message is its fallback or blank, and never its key.
 */
export function useI18nProvider(): I18nProvider {
  const [provider, setProvider] = useState((): I18nProvider => {
    let loading: Promise<unknown> | undefined;
    return {
      translate(key, options?: { _?: string }) {
        loading ??= loadEnglish().then(
          ({ english }) => setProvider(english),
          () => (loading = undefined),
        );
        const words = options?._ ?? key;
        return KEY.test(words) ? '' : words;
      },
      changeLocale: () => Promise.resolve(),
      getLocale: () => 'en',
    };
  });
  return provider;
}
