import type { SvgIconComponent } from '@mui/icons-material';
import AddIcon from '@mui/icons-material/Add';
import CheckIcon from '@mui/icons-material/Check';
import EditIcon from '@mui/icons-material/EditOutlined';
import ExportIcon from '@mui/icons-material/FileDownloadOutlined';
import LinkIcon from '@mui/icons-material/Link';
import UnlinkIcon from '@mui/icons-material/LinkOff';
import PrintIcon from '@mui/icons-material/PrintOutlined';
import OpenedIcon from '@mui/icons-material/VisibilityOutlined';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import type { CaseEvent, CaseFile } from '../../../dataProvider/journal/caseFile.ts';
import { listed, translate, type MessageKey } from '../../../i18n/index.ts';
import { casePath } from '../../../paths.ts';
import { Moment } from '../../../timeline/entryParts.tsx';
import { adminName, labelled } from '../../../timeline/entryWords.ts';
import { AdminName, NoteItem } from '../../../timeline/items.tsx';
import { formatDay } from '../../../ui/dates.ts';
import { Sentence } from '../../../ui/Sentence.tsx';
import { toneStyle } from '../../../ui/tone.ts';
import { UNKNOWN } from '../../../ui/words.ts';
import { categoryName, dueWords, linkName, ownerName } from '../caseWords.ts';
import { stateLabel } from '../reports/withCases.tsx';
import '../../../timeline/TimelineList.css';

interface Told {
  message: MessageKey;
  parts?: Record<string, ReactNode>;
  icon?: SvgIconComponent;
  /** Longer text, under the sentence. */
  details?: string[];
}

const bold = (words: string): ReactElement => (
  <b>
    <bdi>{words || UNKNOWN}</bdi>
  </b>
);

const sides = <Value,>(
  { from, to }: { from: Value; to: Value },
  nameOf: (value: Value) => string,
): Record<string, ReactNode> => ({
  from: bold(nameOf(from)),
  to: bold(nameOf(to)),
});

const outcomeLine = (label: MessageKey, outcome: string): string =>
  labelled(translate(label), outcome || translate('cases.noOutcome'));

function tell(event: CaseEvent): Told {
  switch (event.kind) {
    case 'started':
      return { message: `cases.timeline.started.${event.from}`, icon: AddIcon };
    case 'carriedOver': {
      const parts = { state: bold(stateLabel(event.state)), owner: bold(ownerName(event.owner)) };
      return { message: 'cases.timeline.carriedOver', parts };
    }
    case 'state': {
      const parts = sides(event, stateLabel);
      if (event.to !== 'closed')
        return { message: `cases.timeline.${event.from === 'closed' ? 'reopened' : 'state'}`, parts };
      const details = event.outcome ? [outcomeLine('cases.outcome', event.outcome)] : [];
      return { message: 'cases.timeline.closed', parts, icon: CheckIcon, details };
    }
    case 'owner':
      return {
        message: `cases.timeline.${event.from ? 'owner' : 'set.owner'}`,
        parts: sides(event, ownerName),
      };
    case 'category':
      return {
        message: `cases.timeline.${event.from ? 'category' : 'set.category'}`,
        parts: sides(event, categoryName),
      };
    case 'dueDay':
      return {
        message: `cases.timeline.${event.from ? 'dueDay' : 'set.dueDay'}`,
        parts: sides(event, dueWords),
      };
    case 'isUrgent':
      return { message: `cases.timeline.${event.to ? 'urgent' : 'notUrgent'}` };
    case 'title':
      return { message: 'cases.timeline.renamed', parts: sides(event, String) };
    case 'outcome': {
      const details = [
        outcomeLine('journal.facts.was', event.from),
        outcomeLine('journal.facts.became', event.to),
      ];
      return { message: 'cases.timeline.outcome', details };
    }
    case 'linked':
    case 'unlinked': {
      const icon = event.kind === 'linked' ? LinkIcon : UnlinkIcon;
      return { message: `cases.timeline.${event.kind}`, parts: { name: bold(linkName(event.link)) }, icon };
    }
    case 'joined':
    case 'left': {
      const { kind, title, other } = event;
      const moved = kind === 'joined' ? 'joinedFrom' : 'leftFor';
      return {
        message: `cases.timeline.${other ? moved : kind}`,
        parts: {
          name: bold(title),
          other: other && <Link to={casePath(other.id)}>{bold(other.reference)}</Link>,
        },
        icon: kind === 'joined' ? LinkIcon : UnlinkIcon,
      };
    }
    case 'printed':
    case 'exported':
      return {
        message: `cases.timeline.${event.kind}`,
        icon: event.kind === 'printed' ? PrintIcon : ExportIcon,
      };
  }
}

function EventItem({ event }: { event: CaseEvent }): ReactElement {
  const { message, parts, icon: Icon = EditIcon, details = [] } = tell(event);
  return (
    <li>
      <Icon className="mark" style={toneStyle('blue')} />
      <div>
        <div className="line">
          <span>
            <Sentence message={message} with={{ ...parts, admin: <AdminName admin={event.admin} /> }} />
          </span>
          <Moment at={event.at} />
        </div>
        {details.map((detail) => (
          <p key={detail}>{detail}</p>
        ))}
      </div>
    </li>
  );
}

function OpeningItem({ day, admins }: CaseFile['openings'][number]): ReactElement {
  return (
    <li>
      <OpenedIcon className="mark" style={toneStyle('gray')} />
      <div className="line">
        <span>{translate('cases.timeline.opened', { admins: listed(admins.map(adminName)) })}</span>
        <time dateTime={day}>{formatDay(day)}</time>
      </div>
    </li>
  );
}

/** Every change, note, print and export, oldest first. Who opened the case has no time, and so ends its day. */
export function CaseTimeline({ file: { events, notes, openings } }: { file: CaseFile }): ReactElement {
  const items = [
    ...events.map((event) => ({ ...event, item: <EventItem key={`event ${event.id}`} event={event} /> })),
    ...notes.map((note) => ({ ...note, item: <NoteItem key={`note ${note.id}`} note={note} /> })),
    ...openings.map((opening) => ({
      at: new Date(`${opening.day}T23:59:59.999`).toISOString(),
      item: <OpeningItem key={opening.day} {...opening} />,
    })),
  ];
  return (
    <ol className="TimelineList" aria-label={translate('cases.timeline.title')}>
      {items.sort((one, other) => (one.at ?? '').localeCompare(other.at ?? '')).map(({ item }) => item)}
    </ol>
  );
}
