import { isServerId } from './records.ts';

export interface ProfileChanges {
  firstName?: string;
  lastName?: string;
  department?: string;
  year?: string;
  bio?: string;
  /** Skill ids. */
  skill?: readonly string[];
  profilePicture?: Blob | null;
}

export function toProfileForm({ skill, profilePicture, ...fields }: ProfileChanges): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) {
    if (value !== undefined) form.append(name, value);
  }
  if (skill) {
    const ids = skill.filter(isServerId);
    // One empty entry lets the server tell "no skills" from "unchanged".
    for (const id of ids.length > 0 ? ids : ['']) form.append('skill[]', id);
  }
  if (profilePicture) form.append('profilePicture', profilePicture);
  return form;
}
