import AddIcon from '@mui/icons-material/Add';
import CheckIcon from '@mui/icons-material/Check';
import CloseIcon from '@mui/icons-material/Close';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Colleague, Entry } from '../dataProvider/journal/entries.ts';
import type { Note } from '../dataProvider/journal/notes.ts';
import { useAdmin } from '../hooks/useAdmin.ts';
import { useTranslate } from '../i18n/index.ts';
import { jobTitle } from '../jobs/jobTitle.ts';
import { Thumbnail } from '../ui/Picture.tsx';
import { toneStyle } from '../ui/tone.ts';
import { shorten } from '../ui/words.ts';
import { CLOSES_BACK } from '../views/record/addresses.ts';
import { entryPath } from './historyPaths.ts';
import { actionLabel, adminName, describeChange, nounOf, recordName } from './entryWords.ts';
import { OutcomeBadge, toneOf, Moment } from './entryParts.tsx';
import { Sentence } from '../ui/Sentence.tsx';
import { WithdrawNote } from './WithdrawNote.tsx';

const ICONS = {
  approve: CheckIcon,
  reject: CloseIcon,
  delete: DeleteIcon,
  create: AddIcon,
  update: EditIcon,
};

export const AdminName = ({ admin }: { admin: Colleague }): ReactElement => (
  <b>
    <bdi>{adminName(admin)}</bdi>
  </b>
);

export function NoteItem({ note }: { note: Note }): ReactElement {
  const isMine = useAdmin().id === note.admin.id;
  return (
    <li>
      <Thumbnail src={null} personName={note.admin.name} size={24} />
      <div>
        <div className="line">
          <span>
            <Sentence message="journal.notes.by" with={{ admin: <AdminName admin={note.admin} /> }} />{' '}
            {isMine && !note.withdrawnAt && <WithdrawNote note={note} />}
          </span>
          <Moment at={note.at} />
        </div>
        <p className="note" dir="auto">
          {note.withdrawnAt ? <s>{note.text}</s> : note.text}
        </p>
        {note.withdrawnAt && (
          <p className="label">
            <Sentence message="journal.notes.withdrawn" with={{ when: <Moment at={note.withdrawnAt} /> }} />
          </p>
        )}
      </div>
    </li>
  );
}

interface WriteItemProps {
  entry: Entry;
  /** It is about something else than the timeline is, such as a person's post, which is then named. */
  isOfOther: boolean;
}

export function WriteItem({ entry, isOfOther }: WriteItemProps): ReactElement {
  const translate = useTranslate();
  const { role } = useAdmin();
  const { action, outcome, job, reason } = entry;
  const Icon = ICONS[action];
  const path = entryPath(role, entry.id);
  const noun = nounOf(entry.resource);
  const name = (
    <Link to={path} state={CLOSES_BACK}>
      <b dir="auto">{shorten(recordName(entry))}</b>
    </Link>
  );
  const what = (
    <Sentence
      message={isOfOther ? 'journal.timeline.other' : 'journal.timeline.this'}
      with={{ noun, name }}
    />
  );
  const deed = (
    <Sentence
      message={
        entry.resource === 'warnings'
          ? `reasons.warn.${action === 'create' ? 'gave' : 'withdrew'}`
          : `journal.timeline.${outcome === 'done' ? 'done' : 'tried'}.${entry.verb ? 'verb' : action}`
      }
      with={{ admin: <AdminName admin={entry.admin} />, what, name, verb: actionLabel(entry) }}
    />
  );
  return (
    <li>
      <Icon className="mark" style={toneStyle(toneOf(entry))} />
      <div>
        <div className="line">
          <span>
            {job.id === '' ? (
              deed
            ) : (
              <Sentence message="journal.timeline.inJob" with={{ deed, job: jobTitle(job) }} />
            )}{' '}
            {outcome !== 'done' && <OutcomeBadge outcome={outcome} />}
          </span>
          <Link to={path} state={CLOSES_BACK} title={translate('journal.timeline.open')}>
            <Moment at={entry.at} />
          </Link>
        </div>
        {action === 'update' && <p>{shorten(describeChange(entry), 400)}</p>}
        {reason && (
          <p className="label">
            <Sentence message="journal.reason.given" with={{ reason: <bdi>{reason}</bdi> }} />
          </p>
        )}
      </div>
    </li>
  );
}
