import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { Logo } from '../../ui/Logo.tsx';
import { dark, FONT_FAMILY, light, THEME_KEY } from '../../ui/tokens.ts';
import styles from './signIn.css?inline';

type Tokens = { [name: string]: string | Tokens };

/** The palette under the names that MUI gives it, with both themes in each variable. */
const variables = (prefix: string, inLight: Tokens, inDark: Tokens): [string, string][] =>
  Object.entries(inLight).flatMap(([name, value]) =>
    typeof value === 'string'
      ? [[`${prefix}-${name}`, `light-dark(${value}, ${inDark[name] as string})`]]
      : variables(`${prefix}-${name}`, value, inDark[name] as Tokens),
  );

/** Styled without MUI, which would add half again to the first visit's download. */
export function SignInFrame({ children }: { children: ReactNode }): ReactElement {
  const chosen = localStorage.getItem(THEME_KEY);
  const style: CSSProperties = {
    ...Object.fromEntries(variables('--mui-palette', light, dark)),
    colorScheme: chosen === 'light' || chosen === 'dark' ? chosen : 'light dark',
    fontFamily: FONT_FAMILY,
  };
  return (
    <main className="sign-in" style={style}>
      <style>{styles}</style>
      <div className="card">
        <Logo size={44} />
        <div>
          <h1>Sign in</h1>
          <p className="subtitle">to Campus Admin</p>
        </div>
        {children}
      </div>
    </main>
  );
}
