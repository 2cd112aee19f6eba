import { useEffect } from 'react';
import { pageTitle } from './words.ts';

export function usePageTitle(title: string): void {
  useEffect(() => {
    document.title = pageTitle(title);
  }, [title]);
}
