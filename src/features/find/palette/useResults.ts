import type { SvgIconComponent } from '@mui/icons-material';
import AllIcon from '@mui/icons-material/ArrowForward';
import ProfileIcon from '@mui/icons-material/PersonOutlined';
import { useMemo } from 'react';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { messageKey, useTranslate } from '../../../i18n/index.ts';
import { PROFILE_PATH } from '../../../paths.ts';
import { foldText } from '../../../text/foldText.ts';
import type { Term } from '../../../text/terms.ts';
import { useScreens } from '../../../views/slots/screens.ts';
import { titleOf, type Entry } from '../core/entry.ts';
import { everyList, noList, tellsOfPeople } from '../core/listKinds.ts';
import { wordSearch } from '../core/search.ts';
import { searchPath } from '../searchPath.ts';
import { useNotesAndCases, type JournalMatch } from '../useNotesAndCases.ts';
import { isPending, useReading, type Reading } from '../useReading.ts';

const RESULTS_PER_LIST = 4;
const PROFILE = { label: messageKey('find.palette.profile'), path: PROFILE_PATH, icon: ProfileIcon };

/** It leads to an entry, a case or a note, or else to the address that is its key. */
export interface Result {
  key: string;
  label: string;
  icon: SvgIconComponent;
  entry?: Entry;
  match?: JournalMatch;
}

export interface Results {
  groups: { label: string; results: Result[] }[];
  seeAll: Result | undefined;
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
  if (!terms.every(({ isIn }) => isIn(title))) return 2;
  return terms.every(({ typed }) => ` ${title}`.includes(` ${typed}`)) ? 0 : 1;
}

/** The first few by rank, and the newest within a rank. A reply has no title, and so the last rank. */
function best(matches: readonly Entry[], terms: Term[]): Entry[] {
  const ranks: [Entry[], Entry[], Entry[]] = [[], [], []];
  for (const entry of matches) {
    ranks[rankOf(entry, terms)].push(entry);
    if (ranks[0].length === RESULTS_PER_LIST) break;
  }
  return ranks.flatMap((rank) => rank.slice(0, RESULTS_PER_LIST)).slice(0, RESULTS_PER_LIST);
}

function toResult(entry: Entry): Result {
  const { key, declaration, row } = entry;
  return { key, label: titleOf(entry) || declaration.nameOf(row), icon: declaration.icon, entry };
}

/** While `text` may be the name of a screen, no list is read for it until typing pauses. */
export function useResults(text: string, pausedAt: string, isPicking: boolean): Results {
  const translate = useTranslate();
  const { role } = useAdmin();
  const { tools, lists: listScreens } = useScreens();
  const search = useMemo(() => wordSearch(text), [text]);
  const { terms } = search;

  const folded = foldText(text);
  const screens = (isPicking ? [] : [...tools, ...listScreens, PROFILE])
    .map(({ label, path, icon }): Result => ({ key: path, label: translate.declared(label), icon }))
    .filter(({ label }) =>
      [label, label.replace('&', translate('find.palette.and'))].some((name) =>
        foldText(name).includes(folded),
      ),
    );
  const isAsked = terms.length > 0 && (pausedAt !== '' || screens.length === 0);
  const reading = useReading(isAsked ? (isPicking ? tellsOfPeople : everyList) : noList, text);
  const isForJournal = terms.length > 0 && !isPicking && pausedAt.trim() === text;
  const inJournal = useNotesAndCases(isForJournal ? text : '', RESULTS_PER_LIST);

  const found = useMemo(
    () =>
      reading.lists
        .map((list) => {
          const matches = search.in(list.entries);
          return { ...list, count: matches.length, results: best(matches, search.terms).map(toResult) };
        })
        // A name is more often typed for the person than for their posts.
        .sort((one, other) => Number(!one.declaration.isPerson) - Number(!other.declaration.isPerson)),
    [reading.lists, search],
  );
  const groups = [
    { label: translate('find.palette.screens'), results: screens },
    ...found.map(({ declaration, results }) => ({ label: translate.declared(declaration.label), results })),
    ...inJournal.map(({ label, icon, matches }) => ({
      label,
      results: matches.map((match) => ({ key: label + match.id, label: match.text, icon, match })),
    })),
  ];
  const first = found.find((list) => list.count > 0 || isPending(list));
  const seeAll = { key: searchPath(role, { q: text }), label: translate('find.palette.all'), icon: AllIcon };
  return {
    groups: groups.filter(({ results }) => results.length > 0),
    seeAll: terms.length > 0 && !isPicking ? seeAll : undefined,
    total:
      found.reduce((sum, { count }) => sum + count, screens.length) +
      inJournal.reduce((sum, { total }) => sum + total, 0),
    isFirstSettled: screens.length > 0 || !first || first.count > 0,
    terms,
    reading,
  };
}
