import { ApiError, isOutcomeUnknown } from '../../dataProvider/errors.ts';
import type { User } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useAuth } from '../../hooks/useAuth.ts';
import { useToast } from '../../hooks/useToast.ts';
import { describeFailedWrite } from '../../i18n/errors.ts';
import { useTranslate } from '../../i18n/index.ts';
import { overlayChanges, valuesOf, type ProfileValues } from './overlayChanges.ts';

/** Saves the profile, reports the outcome in a toast, and says whether it was saved. */
export function useSaveProfile(): (opened: ProfileValues, typed: ProfileValues) => Promise<boolean> {
  const translate = useTranslate();
  const api = useApi();
  const auth = useAuth();
  const toast = useToast();

  async function readProfile(): Promise<User> {
    const known = auth.getSession();
    const session = await auth.refresh();
    // A check that fails leaves the session as it was.
    if (session !== known && session.state === 'signedIn') return session.admin;
    throw new ApiError('notSent', {
      reason: translate('pages.profile.unread'),
    });
  }

  /** Without the catalogue, the server is left to judge. */
  const readSkills = (): Promise<(id: string) => boolean> =>
    api.getAll('skills').then(
      ({ data }) =>
        (id) =>
          data.some((skill) => skill.id === id),
      () => () => true,
    );

  return async (opened, typed) => {
    try {
      const [profile, skillExists] = await Promise.all([readProfile(), readSkills()]);
      const data = overlayChanges({ opened, typed, now: valuesOf(profile) }, skillExists);
      const { data: user, message } = await api.updateProfile({ data });
      if (user) auth.updateIdentity(user);
      else await auth.refresh();
      toast.success(message || translate('pages.profile.saved'));
      return true;
    } catch (error) {
      if (isOutcomeUnknown(error)) void auth.refresh();
      toast.error(describeFailedWrite(error, translate('pages.profile.failed')));
      return false;
    }
  };
}
