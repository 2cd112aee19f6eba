/**
 * What a title says of the people under it. The `withdrawn` have left, even if another tab still has them.
 * `graduates` belong on a roster of alumni only. A list that is `aside` says nothing of who is a member today.
 */
export type Standing = 'current' | 'withdrawn' | 'graduates' | 'aside';

// Model-written, in English and Hindi. A title in other words counts as current, and the admin can untick it.
const WITHDRAWN =
  /withdr[ae]w\w*|\bleavers?\b|\bleft\b|dropped|drop ?outs?\b|discontinu\w*|in ?active|cancell?(ed|ation)|expelled|rusticated|suspended|terminated|struck off|removed|deceased|de ?regist\w*|un ?enroll?ed|transfer(red|s)? out|\btc issued|\b(not|no longer) (enrolled|active|joined|admitted|current)|निष्कासित|निलंबित|निरस्त|रद्द|छोड़|वापस/;
const GRADUATES = /\bgraduated\b|pass(ed)? ?outs?\b|\balumni\b|\b(former|ex) ?students?\b|पूर्व छात्र/;
const ASIDE =
  /archive|\b(old|staff|teachers|parents|guardians|applicants|rejected)\b|wait(ing)? ?list|अभिभावक/;
const CURRENT = /\b(current|active|enrolled|continuing|on rolls?)\b|वर्तमान/;
const GROUP =
  /\b(years?|sem|semester|batch|class|section|department|dept|programme|intake|students)\b|वर्ष|छात्र/;

const wordsOf = (title: string): string =>
  title
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');

/** The word by which a text says that someone has left. */
export const withdrawalIn = (text: string): string | undefined => WITHDRAWN.exec(wordsOf(text))?.[0];

export function standingOf(title: string): Standing {
  const words = wordsOf(title);
  if (WITHDRAWN.test(words)) return 'withdrawn';
  if (GRADUATES.test(words)) return 'graduates';
  return ASIDE.test(words) ? 'aside' : 'current';
}

/** "Current students" ends a run of withdrawn sections, where "Year 2" may be one of them. */
export const saysCurrent = (title: string): boolean =>
  standingOf(title) === 'current' && CURRENT.test(wordsOf(title));

/** Tells a title from a student's name that stands alone on its line. */
export const namesGroup = (text: string): boolean =>
  standingOf(text) !== 'current' || saysCurrent(text) || GROUP.test(wordsOf(text));
