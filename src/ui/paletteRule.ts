import { dark, light } from './tokens.ts';

type Tokens = { [name: string]: string | Tokens };

const declarations = (prefix: string, inLight: Tokens, inDark: Tokens): string[] =>
  Object.entries(inLight).flatMap(([name, value]) =>
    typeof value === 'string'
      ? `${prefix}-${name}:light-dark(${value},${inDark[name] as string})`
      : declarations(`${prefix}-${name}`, value, inDark[name] as Tokens),
  );

/** The palette as variables, such as `--palette-text-primary`. Each holds both themes, and `color-scheme` chooses. */
export const PALETTE_RULE = `:root{${declarations('--mui-palette', light, dark).join(';')}}`;
