// The screens of a visitor who is not signed in. They need no router, cache or store, and so come before the console.
import type { ComponentProps } from 'react';
import { changeLanguage } from '../i18n/language.ts';
import { SignIn } from '../pages/signIn/SignIn.tsx';
import { NotFound } from '../ui/NotFound.tsx';
import { draw, type Host } from './draw.tsx';
import { lastLanguage } from './lastLanguage.ts';

/** A language that cannot be fetched leaves the one that is there. */
export const loadLastLanguage = (): Promise<void> => changeLanguage(lastLanguage()).catch(console.error);

export const openSignIn = (host: Host, props: ComponentProps<typeof SignIn>): (() => void) =>
  draw(host, <SignIn {...props} />);

export const openNotFound = (host: Host): (() => void) => draw(host, <NotFound isWholePage />);
