import type { Screen } from '../views/slots/feature.ts';

/** By the last part of their paths, in the order in which they are shown. */
const WORK = ['review', 'anonymous-reports', 'cases', 'flagged'];
const LAST = ['history', 'trends', 'watch'];

const nameOf = ({ path }: Screen): string => path.slice(path.lastIndexOf('/') + 1);

/** The dashboard and what needs doing, then the lists, then what is looked up or set up now and then. */
export function sidebarGroups(tools: Screen[], lists: Screen[]): Screen[][] {
  const named = (names: string[]): Screen[] =>
    names.flatMap((name) => [...tools, ...lists].filter((screen) => nameOf(screen) === name));
  const isLeft = (screen: Screen): boolean => ![...WORK, ...LAST].includes(nameOf(screen));
  return [tools.filter(isLeft).toSpliced(1, 0, ...named(WORK)), lists.filter(isLeft), named(LAST)];
}
