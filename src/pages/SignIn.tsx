import { Box, Button, Typography } from '@mui/material';
import { useEffect, useState, type ComponentProps, type ReactElement, type SubmitEvent } from 'react';
import type { Session } from '../authProvider/session.ts';
import { messageOf } from '../dataProvider/errors.ts';
import { useSingleFlight } from '../hooks/useSingleFlight.ts';
import { Card } from '../ui/Card.tsx';
import { Input, Label } from '../ui/controls.tsx';
import { Logo } from '../ui/Logo.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Toast, ToastStack } from '../ui/Toast.tsx';
import { usePageTitle } from '../ui/usePageTitle.ts';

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

/** A plain form, so that a visitor needs neither react-admin nor the router to see it. */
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
  const notice = session.state === 'anonymous' ? session.notice : expiry;
  return (
    <Box component="main" sx={{ display: 'grid', placeItems: 'center', minHeight: '92dvh', p: 2 }}>
      <Card sx={{ width: 'min(400px, 100%)', p: { xs: 3, sm: 4 } }}>
        <Box component="form" noValidate onSubmit={submit} sx={{ display: 'grid', gap: 2 }}>
          <Logo size={44} />
          <div>
            <Typography variant="h1">Sign in</Typography>
            <Typography color="textSecondary">to Campus Admin</Typography>
          </div>
          {notice && !failure && (
            <Notice tone="yellow" role="alert">
              {notice}
            </Notice>
          )}
          <Entry
            id="email"
            label="Email"
            type="email"
            autoComplete="username"
            autoFocus
            error={errors.email}
          />
          <Entry
            id="password"
            label="Password"
            type="password"
            autoComplete="current-password"
            error={errors.password}
          />
          <Button
            type="submit"
            variant="contained"
            size="large"
            aria-disabled={isBusy || isAccepted}
            sx={{ mt: 1 }}
          >
            {isBusy || isAccepted ? 'Signing in…' : 'Sign in'}
          </Button>
        </Box>
      </Card>
      <ToastStack>
        {failure && <Toast message={failure} isError onClose={() => setFailure(undefined)} />}
      </ToastStack>
    </Box>
  );
}

type EntryProps = { id: string; label: string; error: string | undefined } & ComponentProps<'input'>;

function Entry({ id, label, error, ...props }: EntryProps): ReactElement {
  return (
    <div>
      <Label htmlFor={id}>{label}</Label>
      <Input
        id={id}
        name={id}
        aria-required
        aria-invalid={error !== undefined}
        aria-describedby={error && `${id}-error`}
        sx={{ width: '100%', height: 44 }}
        {...props}
      />
      {error && (
        <Typography id={`${id}-error`} variant="body2" color="error" sx={{ mt: 0.5 }}>
          {error}
        </Typography>
      )}
    </div>
  );
}
