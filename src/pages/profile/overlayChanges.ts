import type { ProfileChanges } from '../../dataProvider/profile.ts';
import type { User } from '../../dataProvider/records.ts';

export type ProfileValues = Required<ProfileChanges>;

const TEXTS = ['firstName', 'lastName', 'department', 'year', 'bio'] as const;

export const valuesOf = ({ firstName, lastName, department, year, bio, skill }: User): ProfileValues => ({
  ...{ firstName, lastName, department, year, bio },
  skill: skill.map(({ id }) => id),
  profilePicture: null,
});

/** The whole profile: what the admin changed since the form `opened`, laid over the profile as it is `now`. */
export function overlayChanges(
  { opened, typed, now }: Record<'opened' | 'typed' | 'now', ProfileValues>,
  skillExists: (id: string) => boolean,
): ProfileChanges {
  const texts = TEXTS.map((name) => [name, typed[name] === opened[name] ? now[name] : typed[name].trim()]);
  const had = now.skill.filter(skillExists);
  const kept = had.filter((id) => typed.skill.includes(id) || !opened.skill.includes(id));
  const added = typed.skill.filter((id) => !opened.skill.includes(id) && skillExists(id));
  const skill = [...new Set([...kept, ...added])];
  return {
    ...(Object.fromEntries(texts) as ProfileChanges),
    // "No skills" goes out as an empty id, which Mongoose refuses, so it is said only when it is a change.
    ...((skill.length > 0 || had.length > 0) && { skill }),
    profilePicture: typed.profilePicture,
  };
}
