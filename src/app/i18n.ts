import type { I18nProvider } from 'ra-core';
import { useState } from 'react';

const KEY = /^(ra|resources)\.[\w.&-]+$/;

/**
 * react-admin's English messages. The first screen uses none, so they are fetched when one is first asked for.
 * Until they are in, a message is its fallback or blank, and never its key.
 */
export function useI18nProvider(): I18nProvider {
  const [provider, setProvider] = useState((): I18nProvider => {
    let loading: Promise<unknown> | undefined;
    return {
      translate(key, options?: { _?: string }) {
        loading ??= import('./english.ts').then(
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
