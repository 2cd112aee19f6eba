import { useEffect, useState, type ComponentProps, type ReactElement, type SubmitEvent } from 'react';
import type { Session } from '../../dataProvider/session.ts';
import { messageOf } from '../../dataProvider/errors.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { usePageTitle } from '../../ui/usePageTitle.ts';
import { shorten } from '../../ui/words.ts';
import { SignInFrame } from './SignInFrame.tsx';

interface Credentials {
  email: string;
  password: string;
}

interface SignInProps {
  session: Session;
  onSignIn: (credentials: Credentials) => Promise<void>;
  /** Called once the form is on the screen, which is when the console may start to download. */
  onShown: () => void;
}

const PAINTED_AFTER_MS = 200;

function validate({ email, password }: Credentials): Partial<Credentials> {
  return {
    ...(!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email) && {
      email: email ? 'Invalid email address' : 'Email is required',
    }),
    ...(!password && { password: 'Password is required' }),
  };
}

/** A plain form, so that a visitor needs no more than React to see it. */
export function SignIn({ session, onSignIn, onShown }: SignInProps): ReactElement {
  usePageTitle('Sign in');
  const [errors, setErrors] = useState<Partial<Credentials>>({});
  const [failure, setFailure] = useState<string>();
  const [isBusy, run] = useSingleFlight();
  const [isAccepted, setAccepted] = useState(false);

  useEffect(() => {
    const timer = setTimeout(onShown, PAINTED_AFTER_MS);
    return () => clearTimeout(timer);
  }, [onShown]);

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const inputs = event.currentTarget.elements as unknown as Record<keyof Credentials, HTMLInputElement>;
    const credentials = { email: inputs.email.value.trim(), password: inputs.password.value };
    const found = validate(credentials);
    setErrors(found);
    if (found.email || found.password) return inputs[found.email ? 'email' : 'password'].focus();
    setFailure(undefined);
    void run(() =>
      onSignIn(credentials).then(
        () => setAccepted(true),
        (error: unknown) => setFailure(messageOf(error)),
      ),
    );
  }

  const expiry =
    session.state === 'expired' ? 'Your session has expired. Sign in to carry on where you were.' : '';
  const notice = ('notice' in session && session.notice) || expiry;
  return (
    <SignInFrame>
      <form noValidate onSubmit={submit}>
        {notice && !failure && (
          <p role="alert" className="notice">
            {shorten(notice, 400)}
          </p>
        )}
        <Entry id="email" label="Email" type="email" autoComplete="username" autoFocus error={errors.email} />
        <Entry
          id="password"
          label="Password"
          type="password"
          autoComplete="current-password"
          error={errors.password}
        />
        <button type="submit" aria-disabled={isBusy || isAccepted}>
          {isBusy || isAccepted ? 'Signing in…' : 'Sign in'}
        </button>
      </form>
      {failure && (
        <p role="alert" className="toast">
          {shorten(failure, 400)}
        </p>
      )}
    </SignInFrame>
  );
}

type EntryProps = { id: string; label: string; error: string | undefined } & ComponentProps<'input'>;

function Entry({ id, label, error, ...props }: EntryProps): ReactElement {
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        name={id}
        aria-required
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}-error`}
        {...props}
      />
      {error && (
        <p id={`${id}-error`} className="error">
          {error}
        </p>
      )}
    </div>
  );
}
