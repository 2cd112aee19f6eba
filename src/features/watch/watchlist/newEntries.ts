/** Checks entries before they are sent, whether they were typed or are in a file. */
import { MAX_ENTRY_LENGTH, type NewEntry } from '../../../dataProvider/journal/watchlist.ts';
import { translate, type MessageKey } from '../../../i18n/index.ts';
import { inEnglish } from '../../../i18n/inEnglish.ts';
import { foldText } from '../../../text/foldText.ts';
import { patternOf } from '../../../text/Watchlist.ts';
import type { PickedSheet } from '../../../views/slots/feature.ts';

export const tidy = (typed: string): string => typed.trim().replace(/\s+/g, ' ');

const keyOf = ({ text }: Pick<NewEntry, 'text'>): string | undefined => patternOf(text)?.key;

export function faultOf(text: string): string | undefined {
  if (text.length > MAX_ENTRY_LENGTH) return translate('api.journal.longEntry', { limit: MAX_ENTRY_LENGTH });
  return patternOf(text) ? undefined : translate('api.journal.vagueEntry');
}

/** Those that the watchlist lacks, once each. Of two spellings, an urgent one counts. */
export function missingFrom(watchlist: NewEntry[], entries: NewEntry[]): NewEntry[] {
  const known = new Set(watchlist.map(keyOf));
  const missing = new Map<string | undefined, NewEntry>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!known.has(key) && (!missing.has(key) || entry.isUrgent)) missing.set(key, entry);
  }
  return [...missing.values()];
}

export interface ReadFile {
  entries: NewEntry[];
  faults: { line: number; text: string; why: string }[];
}

const plain = (cell = ''): string => foldText(cell).replace(/[:?]$/, '').trim();

/** Exports are in English, and a file that was typed may be in the admin's language. */
const spellings = (key: MessageKey, others: string[] = []): string[] =>
  [translate(key), inEnglish(key), ...others].map((words) => plain(words));

/** The columns are found by their headings. A file with none has the entry first, and then whether it is urgent. */
export function readEntries(lines: PickedSheet['lines']): ReadFile {
  const isHeading = (names: string[]) => (cell: string) => names.includes(plain(cell));
  const isEntryHeading = isHeading(
    spellings('flags.list.watchFor', ['entry', 'word', 'words', 'phrase', 'keyword']),
  );
  const [yes, no] = [
    spellings('common.yes', ['y', 'true', '1', 'urgent']),
    spellings('common.no', ['n', 'false', '0', '']),
  ];
  const headerAt = lines.slice(0, 5).findIndex(({ cells }) => cells.some(isEntryHeading));
  const header = lines[headerAt]?.cells;
  const [textAt, urgentAt] = header
    ? [header.findIndex(isEntryHeading), header.findIndex(isHeading(spellings('common.urgent')))]
    : [0, 1];

  const file: ReadFile = { entries: [], faults: [] };
  for (const { number: line, cells } of lines.slice(headerAt + 1)) {
    const [text, urgent] = [tidy(cells[textAt] ?? ''), plain(cells[urgentAt])];
    const isClear = yes.includes(urgent) || no.includes(urgent);
    const hasMore = cells.slice(header?.length ?? 2).some((cell) => cell.trim() !== '');
    const why =
      hasMore || (!isClear && !header)
        ? translate('flags.file.several')
        : isClear
          ? faultOf(text)
          : translate('flags.file.yesOrNo');
    if (why) file.faults.push({ line, text: cells.join(', '), why });
    else file.entries.push({ text, isUrgent: yes.includes(urgent) });
  }
  return file;
}
