import type { SvgIconComponent } from '@mui/icons-material';
import ProfileIcon from '@mui/icons-material/PersonOutlined';
import { useMemo } from 'react';
import { useLagging } from '../../../hooks/useLagging.ts';
import { PROFILE_PATH } from '../../../paths.ts';
import { foldText } from '../../../text/foldText.ts';
import { useScreens } from '../../../views/slots/screens.ts';
import { titleOf, type Entry } from '../core/entry.ts';
import { everyList, holdsAccounts, noList, tellsOfPeople } from '../core/listKinds.ts';
import { countOf, firstOf, type Matches } from '../core/matches.ts';
import { wordSearch } from '../core/search.ts';
import type { Term } from '../core/terms.ts';
import { useEntryLink, type EntryLink } from '../entries/useEntryLink.ts';
import { isPending, useReading, type Reading } from '../useReading.ts';

const RESULTS_PER_LIST = 4;

export interface Result {
  key: string;
  label: string;
  icon: SvgIconComponent;
  link: Pick<EntryLink, 'to'> & Partial<EntryLink>;
  entry?: Entry;
  /** What is marked in the entry. */
  terms?: Term[];
}

export interface Results {
  groups: { label: string; results: Result[] }[];
  /** With those that are not shown. */
  total: number;
  /** No list that is still on its way could put another result first. */
  isFirstSettled: boolean;
  terms: Term[];
  reading: Reading;
}

/** 0 when words of its title begin with the terms, 1 when the title holds them, and 2 otherwise. */
function rankOf({ words }: Entry, terms: Term[]): 0 | 1 | 2 {
  const title = words.slice(0, words.indexOf('\n'));
  let rank: 0 | 1 = 0;
  for (const { needle } of terms) {
    if (!title.includes(needle)) return 2;
    if (!title.startsWith(needle) && !title.includes(` ${needle}`)) rank = 1;
  }
  return rank;
}

/** The first few by rank, and the newest within a rank. A reply has no title, and so the last rank. */
function best(matches: Matches, terms: Term[]): Entry[] {
  const ranks: [Entry[], Entry[], Entry[]] = [[], [], []];
  const [begun, held, others] = ranks;
  for (const record of matches.records) {
    ranks[rankOf(record, terms)].push(record);
    if (begun.length === RESULTS_PER_LIST) break;
  }
  const last = firstOf([{ ...matches, records: others }], RESULTS_PER_LIST);
  return begun.concat(held, last).slice(0, RESULTS_PER_LIST);
}

/** While `text` may be the name of a screen, no list is read for it until typing pauses. */
export function useResults(text: string, hasPaused: boolean, isPicking: boolean): Results {
  const { tools, lists } = useScreens();
  const linkTo = useEntryLink();
  const search = useMemo(() => wordSearch(text), [text]);
  const { terms } = search;

  const folded = foldText(text);
  const screens = [...tools, ...lists, { label: 'Profile', path: PROFILE_PATH, icon: ProfileIcon }]
    .filter(
      ({ label }) =>
        !isPicking && [label, label.replace('&', 'and')].some((name) => foldText(name).includes(folded)),
    )
    .map(({ label, path, icon }): Result => ({ key: path, label, icon, link: { to: path } }));
  const isAsked = terms.length > 0 && (hasPaused || screens.length === 0);
  const reading = useReading(isAsked ? (isPicking ? tellsOfPeople : everyList) : noList, text);

  const { shelves } = reading;
  // A name is more often typed for the person than for their posts.
  const found = shelves
    .map((shelf) => ({ ...shelf, matches: search.in(shelf.entries) }))
    .sort((one, other) => Number(holdsAccounts(other.declaration)) - Number(holdsAccounts(one.declaration)));
  const earlier = useLagging(search);
  const settled = useMemo(
    () =>
      new Map(
        shelves.map(({ declaration, entries }) => [declaration, best(earlier.in(entries), earlier.terms)]),
      ),
    [earlier, shelves],
  );

  const groups: Results['groups'] = screens.length > 0 ? [{ label: 'Screens', results: screens }] : [];
  for (const { declaration, matches } of found.filter(({ matches }) => countOf(matches) > 0)) {
    // The first results answer the key. The lists below them keep the last query's for a moment.
    const isRanked = earlier !== search && groups.flatMap(({ results }) => results).length < RESULTS_PER_LIST;
    const results = (isRanked ? best(matches, terms) : (settled.get(declaration) ?? [])).map((entry) => ({
      key: entry.key,
      label: titleOf(entry) || declaration.nameOf(entry.row),
      icon: declaration.icon,
      link: linkTo(entry),
      entry,
      terms: isRanked ? terms : earlier.terms,
    }));
    if (results.length > 0) groups.push({ label: declaration.label, results });
  }
  const first = found.find((list) => countOf(list.matches) > 0 || isPending(list));
  return {
    groups,
    total: found.reduce((sum, { matches }) => sum + countOf(matches), screens.length),
    isFirstSettled: screens.length > 0 || !first || countOf(first.matches) > 0,
    terms,
    reading,
  };
}
