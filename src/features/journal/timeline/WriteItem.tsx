import AddIcon from '@mui/icons-material/Add';
import CheckIcon from '@mui/icons-material/Check';
import CloseIcon from '@mui/icons-material/Close';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { Entry } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { toneStyle } from '../../../ui/tone.ts';
import { shorten } from '../../../ui/words.ts';
import { CLOSES_BACK } from '../../../views/record/addresses.ts';
import { entryPath } from '../historyPaths.ts';
import { ACTION_WORDS, adminName, describeChange, nounOf, recordName } from '../entryWords.ts';
import { Moment } from '../Moment.tsx';
import { OutcomeBadge } from '../badges.tsx';

const ICONS = {
  approve: CheckIcon,
  reject: CloseIcon,
  delete: DeleteIcon,
  create: AddIcon,
  update: EditIcon,
};

interface WriteItemProps {
  entry: Entry;
  /** It is about something else than the timeline is, such as a person's post, which is then named. */
  isOfOther: boolean;
}

export function WriteItem({ entry, isOfOther }: WriteItemProps): ReactElement {
  const { role } = useAdmin();
  const { action, outcome, job, reason } = entry;
  const { done, tone } = ACTION_WORDS[action];
  const Icon = ICONS[action];
  const path = entryPath(role, entry.id);
  return (
    <li>
      <Icon className="mark" style={toneStyle(outcome === 'done' ? tone : 'gray')} />
      <div>
        <div className="line">
          <span>
            <b>
              <bdi>{adminName(entry.admin)}</bdi>
            </b>
            {` ${outcome === 'done' ? done : `tried to ${action}`} ${isOfOther ? 'the' : 'this'} ${nounOf(entry.resource)} `}
            {isOfOther && (
              <Link to={path} state={CLOSES_BACK}>
                <b dir="auto">{shorten(recordName(entry))}</b>
              </Link>
            )}{' '}
            {job.id !== '' && `in “${job.label}” `}
            {outcome !== 'done' && <OutcomeBadge outcome={outcome} />}
          </span>
          <Link to={path} state={CLOSES_BACK} title="Open this entry">
            <Moment at={entry.at} />
          </Link>
        </div>
        {action === 'update' && <p>{shorten(describeChange(entry), 400)}</p>}
        {reason && (
          <p>
            <span className="label">Reason: </span>
            <bdi>{reason}</bdi>
          </p>
        )}
      </div>
    </li>
  );
}
