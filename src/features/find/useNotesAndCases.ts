import type { SvgIconComponent } from '@mui/icons-material';
import NoteIcon from '@mui/icons-material/StickyNote2Outlined';
import CaseIcon from '@mui/icons-material/WorkOutlineOutlined';
import { useGetList } from 'ra-core';
import type { Case } from '../../dataProvider/journal/caseFile.ts';
import type { Note } from '../../dataProvider/journal/notes.ts';
import { REPORTS } from '../../dataProvider/journal/reportFields.ts';
import type { Role } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useHasJournal } from '../../hooks/useHasJournal.ts';
import { translate } from '../../i18n/index.ts';
import { casePath, personPath, pathIn } from '../../paths.ts';
import { declarationOf } from '../../resources/index.ts';
import { adminName } from '../../timeline/entryWords.ts';
import { formatDate } from '../../ui/dates.ts';
import { recordPath } from '../../views/record/addresses.ts';

export interface JournalMatch {
  id: string;
  path: string;
  text: string;
  byline: string;
  isWithdrawn?: boolean;
}

export interface JournalMatches {
  label: string;
  icon: SvgIconComponent;
  matches: JournalMatch[];
  /** With those that were not asked for. */
  total: number;
  error: Error | null;
  retry: () => unknown;
}

function pathOf({ caseId, resource, recordId }: Note, role: Role): string {
  if (caseId) return casePath(caseId);
  if (resource === 'people') return personPath({ id: recordId, email: '' });
  // Its drawer could say that the report has gone.
  if (resource === REPORTS) return pathIn(role, REPORTS);
  const list = declarationOf(resource);
  return list ? recordPath(list, recordId) : pathIn(role, 'history');
}

const ofCase = ({ id, title, reference }: Case): JournalMatch => ({
  id,
  path: casePath(id),
  text: title || reference,
  byline: translate('cases.numbered', { reference }),
});

const ofNote = (note: Note, role: Role): JournalMatch => ({
  id: note.id,
  path: pathOf(note, role),
  text: note.text,
  byline: translate(note.withdrawnAt ? 'find.journal.withdrawn' : 'find.journal.by', {
    admin: adminName(note.admin),
    day: note.at ? formatDate(note.at) : '',
  }),
  isWithdrawn: note.withdrawnAt !== null,
});

/** The journal searches its own cases and notes. Nothing is asked for an empty `search`. */
export function useNotesAndCases(search: string, perPage: number): JournalMatches[] {
  const { role } = useAdmin();
  const enabled = useHasJournal() && search !== '';
  const params = { filter: { search }, pagination: { page: 1, perPage } };
  const cases = useGetList<Case>('cases', params, { enabled: enabled && role === 'collegeAdmin' });
  const notes = useGetList<Note>('notes', params, { enabled });
  const stateOf = ({ total = 0, error, refetch }: typeof cases | typeof notes) => ({
    total,
    error,
    retry: refetch,
  });
  if (!enabled) return [];
  return [
    {
      label: translate('cases.label'),
      icon: CaseIcon,
      matches: (cases.data ?? []).map(ofCase),
      ...stateOf(cases),
    },
    {
      label: translate('journal.notes.title'),
      icon: NoteIcon,
      matches: (notes.data ?? []).map((note) => ofNote(note, role)),
      ...stateOf(notes),
    },
  ];
}
