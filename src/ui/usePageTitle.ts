import { useEffect } from 'react';
import { useTranslate } from '../i18n/index.ts';

/** Names the browser's tab after a screen. */
export function usePageTitle(screen: string): void {
  const title = useTranslate()('shell.pageTitle', { screen });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
