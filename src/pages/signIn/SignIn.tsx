import { Box, Button, Typography } from '@mui/material';
import { useState, useSyncExternalStore, type ComponentProps, type ReactElement } from 'react';
import type { CampusAuthProvider } from '../../authProvider.ts';
import type { Session } from '../../dataProvider/session.ts';
import { messageOf, translateWords } from '../../i18n/errors.ts';
import { useTranslate, type MessageKey, type Translate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { Input, Label } from '../../ui/controls.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { usePageTitle } from '../../ui/usePageTitle.ts';
import { shorten } from '../../ui/words.ts';

export interface Credentials {
  email: string;
  password: string;
}

type Errors = Partial<Record<keyof Credentials, MessageKey>>;

function validate({ email, password }: Credentials): Errors {
  const errors: Errors = {};
  if (!/^[^\s@]+@[^\s@]+\.[^\s@]+$/.test(email))
    errors.email = email ? 'shell.signIn.invalidEmail' : 'shell.signIn.noEmail';
  if (!password) errors.password = 'shell.signIn.noPassword';
  return errors;
}

/** Why nobody is signed in, where there is something to say. */
function explain(session: Session, translate: Translate): string | undefined {
  if ('noticeWords' in session && session.noticeWords) return translateWords(session.noticeWords);
  return session.state === 'expired' ? translate('shell.signIn.expired') : undefined;
}

const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };
const asToast = { position: 'fixed', inset: '6px 8px auto', width: 'fit-content', m: 'auto', border: 1 };

interface SignInProps {
  authProvider: Pick<CampusAuthProvider, 'subscribe' | 'getSession'>;
  onSignIn: (credentials: Credentials) => Promise<void>;
}

export function SignIn({ authProvider, onSignIn }: SignInProps): ReactElement {
  const translate = useTranslate();
  const session = useSyncExternalStore(authProvider.subscribe, authProvider.getSession);
  const [errors, setErrors] = useState<Errors>({});
  const [attempt, setAttempt] = useState<{ isBusy: boolean; failure?: string }>();
  usePageTitle(translate('shell.signIn.title'));

  // The form is read as it is sent, since a password manager may fill it without an event.
  function submit(form: HTMLFormElement): void {
    if (attempt?.isBusy) return;
    const input = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
    const credentials = { email: input('email').value.trim(), password: input('password').value };
    const found = validate(credentials);
    setErrors(found);
    const [firstWrong] = Object.keys(found);
    if (firstWrong) return input(firstWrong).focus();

    setAttempt({ isBusy: true });
    // After a success it stays busy, until the console takes its place.
    onSignIn(credentials).catch((error: unknown) => setAttempt({ isBusy: false, failure: messageOf(error) }));
  }

  const notice = attempt?.failure === undefined && explain(session, translate);
  return (
    <Box
      component="main"
      sx={{ display: 'grid', placeItems: 'center', minHeight: '100dvh', p: 2, pb: '10dvh' }}
    >
      <Card sx={{ ...stack, width: 'min(400px, 100%)', p: 'clamp(24px, 6vw, 32px)' }}>
        <Logo size={44} />
        <div>
          <Typography variant="h1" sx={{ fontSize: 'var(--mui-fontSize-figure)' }}>
            {translate('shell.signIn.title')}
          </Typography>
          <Typography variant="subtitle1" component="p" color="textSecondary">
            {translate('shell.signIn.subtitle')}
          </Typography>
        </div>
        <Box
          component="form"
          noValidate
          sx={stack}
          onSubmit={(event) => {
            event.preventDefault();
            submit(event.currentTarget);
          }}
        >
          {attempt?.failure !== undefined && <Notice sx={asToast}>{shorten(attempt.failure, 400)}</Notice>}
          {notice && (
            <Notice tone="yellow" role="alert">
              {shorten(notice, 400)}
            </Notice>
          )}
          <Field name="email" type="email" autoComplete="username" autoFocus error={errors.email} />
          <Field name="password" type="password" autoComplete="current-password" error={errors.password} />
          <Button
            type="submit"
            variant="contained"
            aria-disabled={attempt?.isBusy}
            sx={{ height: 44, mt: 0.5, fontSize: 'h2.fontSize' }}
          >
            {translate(attempt?.isBusy ? 'shell.signIn.busy' : 'shell.signIn.submit')}
          </Button>
        </Box>
      </Card>
    </Box>
  );
}

type FieldProps = ComponentProps<'input'> & { name: keyof Credentials; error: MessageKey | undefined };

function Field({ name, error, ...props }: FieldProps): ReactElement {
  const translate = useTranslate();
  return (
    <div>
      <Label htmlFor={name}>{translate(`shell.signIn.${name}`)}</Label>
      <Input
        id={name}
        name={name}
        aria-required
        aria-invalid={error !== undefined}
        aria-describedby={error && `${name}-error`}
        sx={{ width: '100%', height: 44, fontSize: 'h2.fontSize' }}
        {...props}
      />
      {error && (
        <Typography id={`${name}-error`} color="error" sx={{ mt: 0.5 }}>
          {translate(error)}
        </Typography>
      )}
    </div>
  );
}
