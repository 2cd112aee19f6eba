import { messageOf } from '../../dataProvider/errors.ts';
import type { Session } from '../../dataProvider/session.ts';
import { PALETTE_RULE } from '../../ui/paletteRule.ts';
import { pageTitle, shorten } from '../../ui/words.ts';
import { applyTheme } from './applyTheme.ts';
import styles from './signIn.css?inline';
import markup from './signIn.html?raw';

export interface Credentials {
  email: string;
  password: string;
}

const FIELDS = ['email', 'password'] as const;
const EXPIRED = 'Your session has expired. Sign in to carry on where you were.';

function validate({ email, password }: Credentials): Credentials {
  const wrongEmail = email ? 'Invalid email address' : 'Email is required';
  return {
    email: /^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email) ? '' : wrongEmail,
    password: password ? '' : 'Password is required',
  };
}

/** A plain form. React would be four fifths of its download, and arrives while the admin types. */
export class SignInScreen {
  private readonly form: HTMLFormElement;
  private readonly onSignIn: (credentials: Credentials) => Promise<void>;

  constructor(container: Element, onSignIn: (credentials: Credentials) => Promise<void>) {
    container.innerHTML = `<style>${PALETTE_RULE}${styles}</style>${markup}`;
    applyTheme(container.querySelector('main')!);
    document.title = pageTitle('Sign in');
    this.onSignIn = onSignIn;
    this.form = container.querySelector('form')!;
    this.form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.submit();
    });
    this.input('email').focus();
  }

  get isShown(): boolean {
    return this.form.isConnected;
  }

  /** Says why nobody is signed in, where there is something to say. */
  explain(session: Session): void {
    const notice = ('notice' in session && session.notice) || (session.state === 'expired' ? EXPIRED : '');
    if (notice) this.alert('notice', notice);
  }

  private async submit(): Promise<void> {
    const button = this.form.querySelector('button')!;
    const setBusy = (isBusy: boolean): void => {
      button.ariaDisabled = String(isBusy);
      button.textContent = isBusy ? 'Signing in…' : 'Sign in';
    };
    const credentials = { email: this.input('email').value.trim(), password: this.input('password').value };
    if (button.ariaDisabled === 'true' || !this.accepts(credentials)) return;

    setBusy(true);
    this.form.querySelector('.toast')?.remove();
    // After a success it stays busy, until the console takes its place.
    await this.onSignIn(credentials).catch((error: unknown) => {
      this.alert('toast', messageOf(error));
      setBusy(false);
    });
  }

  private accepts(credentials: Credentials): boolean {
    const errors = validate(credentials);
    for (const name of FIELDS) {
      this.input(name).ariaInvalid = String(errors[name] !== '');
      this.form.querySelector(`#${name}-error`)!.textContent = errors[name];
    }
    const firstWrong = FIELDS.find((name) => errors[name]);
    if (firstWrong) this.input(firstWrong).focus();
    return !firstWrong;
  }

  private alert(className: 'notice' | 'toast', message: string): void {
    const alert = Object.assign(document.createElement('p'), { className, role: 'alert' });
    alert.textContent = shorten(message, 400);
    this.form.querySelector('[role=alert]')?.remove();
    this.form.prepend(alert);
  }

  private input(name: string): HTMLInputElement {
    return this.form.elements.namedItem(name) as HTMLInputElement;
  }
}
