import { FONT_FAMILY, THEME_KEY } from '../../ui/tokens.ts';

/** Gives an element the console's theme, without MUI. */
export function applyTheme({ style }: HTMLElement): void {
  const chosen = localStorage.getItem(THEME_KEY);
  style.colorScheme = chosen === 'light' || chosen === 'dark' ? chosen : 'light dark';
  style.fontFamily = FONT_FAMILY;
}
