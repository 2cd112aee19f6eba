import { useEffect } from 'react';
import { grouped, useTranslate } from '../i18n/index.ts';

let screenTitle = '';
let waiting = 0;

function showTitle(): void {
  if (screenTitle) document.title = waiting > 0 ? `(${grouped(waiting)}) ${screenTitle}` : screenTitle;
}

/** Puts a count before every screen's title, where it shows on a tab in the background. */
export function setTitleCount(count: number): void {
  waiting = count;
  showTitle();
}

/** Names the browser's tab after a screen. */
export function usePageTitle(screen: string): void {
  const title = useTranslate()('shell.pageTitle', { screen });
  useEffect(() => {
    screenTitle = title;
    showTitle();
  }, [title]);
}
