import { dark, FONT_FAMILY, light, THEME_KEY } from '../../ui/tokens.ts';

type Tokens = { [name: string]: string | Tokens };

/** The palette under the names that MUI gives it, with both themes in each variable. */
const variables = (prefix: string, inLight: Tokens, inDark: Tokens): [string, string][] =>
  Object.entries(inLight).flatMap(([name, value]) =>
    typeof value === 'string'
      ? [[`${prefix}-${name}`, `light-dark(${value}, ${inDark[name] as string})`]]
      : variables(`${prefix}-${name}`, value, inDark[name] as Tokens),
  );

/** Gives an element the console's theme, without MUI. */
export function applyTheme({ style }: HTMLElement): void {
  const chosen = localStorage.getItem(THEME_KEY);
  for (const [name, value] of variables('--mui-palette', light, dark)) style.setProperty(name, value);
  style.colorScheme = chosen === 'light' || chosen === 'dark' ? chosen : 'light dark';
  style.fontFamily = FONT_FAMILY;
}
