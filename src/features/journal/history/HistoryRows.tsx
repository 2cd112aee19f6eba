import JobIcon from '@mui/icons-material/LayersOutlined';
import OtherIcon from '@mui/icons-material/ArticleOutlined';
import type { SvgIconComponent } from '@mui/icons-material';
import { Box } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { Link, useLocation, type LinkProps } from 'react-router';
import type { Entry, JobSummary } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { jobTitle } from '../../../jobs/jobTitle.ts';
import { declarationOf } from '../../../resources/index.ts';
import { Thumbnail } from '../../../ui/Picture.tsx';
import { shorten, UNKNOWN } from '../../../ui/words.ts';
import { openRow } from '../../../views/list/TableRow.tsx';
import type { Selection } from '../../../views/list/useSelection.ts';
import { CLOSES_BACK } from '../../../views/record/addresses.ts';
import { entryPath, jobPath } from '../../../timeline/historyPaths.ts';
import { ActionBadge, OutcomeBadge, Moment } from '../../../timeline/entryParts.tsx';
import {
  accountMark,
  adminName,
  describeChange,
  describeCounts,
  listLabel,
  recordName,
  whyRefused,
} from '../../../timeline/entryWords.ts';
import { canBePutRight } from './rowsNow.ts';

/** A whole reason. The screen shows two lines of it, and paper all. */
const CELL_LENGTH = 500;
const UNDER_THE_NAME = {
  mt: -0.5,
  ml: '38px',
  overflowWrap: 'anywhere',
  '@container (width < 780px)': { ml: 0 },
};

export function EntryRow({
  entry,
  selection,
}: {
  entry: Entry;
  selection: Selection | undefined;
}): ReactElement {
  const { role } = useAdmin();
  const { search } = useLocation();
  const translate = useTranslate();
  const isSelected = selection?.rows.has(entry.id) ?? false;
  const name = recordName(entry);
  const mark = accountMark(entry);
  return (
    <tr
      className="row"
      data-selected={isSelected}
      style={mark ? { height: 'auto' } : undefined}
      onClick={openRow}
    >
      {selection && (
        <td className="check">
          <label>
            <input
              type="checkbox"
              aria-label={translate('journal.table.select', { name: mark ? `${name} (${mark})` : name })}
              disabled={!canBePutRight(entry)}
              checked={isSelected}
              onChange={({ target }) => selection.toggle([entry], target.checked)}
            />
          </label>
        </td>
      )}
      <NameCell
        icon={declarationOf(entry.resource)?.icon ?? OtherIcon}
        to={{ pathname: entryPath(role, entry.id), search }}
        name={name}
        mark={mark}
      />
      <td className="status">
        <ActionBadge entry={entry} />
      </td>
      {entry.outcome === 'done' ? (
        <ProseCell text={describeChange(entry)} />
      ) : (
        <td className="fact lead" title={whyRefused(entry)}>
          <OutcomeBadge outcome={entry.outcome} />
        </td>
      )}
      <CommonCells line={entry} lists={[entry.resource]} />
    </tr>
  );
}

export function JobRow({ job }: { job: JobSummary }): ReactElement {
  const { role } = useAdmin();
  return (
    <tr className="row" onClick={openRow}>
      <NameCell icon={JobIcon} to={jobPath(role, job.id)} name={jobTitle(job)} />
      <td className="status">
        <span style={{ display: 'grid', justifyItems: 'start', gap: 1, width: 'max-content' }}>
          {job.actions.map((action) => (
            <ActionBadge key={action} entry={{ action, outcome: job.counts.done > 0 ? 'done' : 'refused' }} />
          ))}
        </span>
      </td>
      <td className={job.counts.refused + job.counts.unknown > 0 ? 'fact lead' : 'prose'}>
        {describeCounts(job)}
      </td>
      <CommonCells line={job} lists={job.resources} />
    </tr>
  );
}

function NameCell({
  icon: Icon,
  to,
  name,
  mark,
}: {
  icon: SvgIconComponent;
  to: LinkProps['to'];
  name: string;
  mark?: string;
}): ReactElement {
  return (
    <td className="name long" style={{ maxWidth: 280 }}>
      <div>
        <Thumbnail src={null} size={28} fallback={<Icon sx={{ fontSize: 16 }} />} />
        <Link to={to} state={CLOSES_BACK}>
          <span className="text" dir="auto">
            {name}
          </span>
        </Link>
        {mark && (
          <Box component="small" sx={UNDER_THE_NAME}>
            {mark}
          </Box>
        )}
      </div>
    </td>
  );
}

const ProseCell = ({ text }: { text: string }): ReactNode => (
  <td className="prose" style={{ maxWidth: 220 }} title={shorten(text, CELL_LENGTH)}>
    <span className="text" dir="auto">
      {shorten(text, CELL_LENGTH) || UNKNOWN}
    </span>
  </td>
);

function CommonCells({ line, lists }: { line: Entry | JobSummary; lists: string[] }): ReactElement {
  const translate = useTranslate();
  const labels = lists.map(listLabel);
  return (
    <>
      <ProseCell text={line.reason} />
      <td className="short" title={labels.join(', ')}>
        {labels.length > 1 ? translate('journal.table.lists', { count: labels.length }) : labels[0]}
      </td>
      <td className="fact short" title={line.admin.email}>
        <bdi>{shorten(adminName(line.admin), 24)}</bdi>
      </td>
      <td className="fact date">
        <Moment at={line.at} />
      </td>
    </>
  );
}
