import { Box, Button, Typography } from '@mui/material';
import { useGetList } from 'ra-core';
import { useId, type ReactElement } from 'react';
import type { CaseState } from '../../../dataProvider/journal/cases.ts';
import type { Colleague } from '../../../dataProvider/journal/entries.ts';
import { namesOf } from '../../../dataProvider/journal/namesOf.ts';
import { NO_OWNER } from '../../../dataProvider/journal/reportFields.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { Select } from '../../../ui/controls.tsx';
import { LoadError, Notice } from '../../../ui/Notice.tsx';
import { ON_A_PHONE, wrappingRow } from '../../../ui/styles.ts';
import { toneStyle } from '../../../ui/tone.ts';
import { grouped } from '../../../i18n/index.ts';
import { capitalise } from '../../../ui/words.ts';
import { adminName } from '../entryWords.ts';
import { Moment } from '../Moment.tsx';
import { CaseLinks } from './CaseLinks.tsx';
import { useCase, type ReportCase } from './useCase.ts';
import { STATE_TONES } from './withCases.tsx';

const panel = {
  display: 'grid',
  gridTemplateColumns: '88px minmax(0, 1fr)',
  gap: '10px 8px',
  p: 2,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.25,
  fontSize: '0.875rem',
  '> .name': { color: 'text.secondary', lineHeight: '34px' },
  '> .wide': { gridColumn: '1 / -1' },
  select: { width: 200, height: 34 },
  [ON_A_PHONE]: { gridTemplateColumns: '52px minmax(0, 1fr)', p: 1.5, select: { flex: 1, width: 0 } },
};

export function CasePanel({ report }: { report: Row }): ReactElement {
  const reportCase = useCase(report);
  const { isLoading, loadError, reload, kept, state, copies, isReopened, change, refusal } = reportCase;
  const id = useId();
  if (loadError) return <LoadError what="the case" error={loadError} onRetry={reload} />;
  return (
    <Box role="group" aria-labelledby={`${id}case`} aria-busy={isLoading} sx={panel}>
      <Box className="wide" sx={{ ...wrappingRow, justifyContent: 'space-between', rowGap: 0 }}>
        <Typography id={`${id}case`} variant="h3">
          Case
        </Typography>
        {kept && (
          <Typography variant="caption" color="textSecondary">
            Changed by <bdi>{adminName(kept.changedBy)}</bdi>, <Moment at={kept.changedAt} />
          </Typography>
        )}
      </Box>
      {copies > 1 && (
        <Typography className="wide" variant="body2" color="textSecondary">
          {`${grouped(copies)} identical reports share this case.`}
          {isReopened && ' It is new again, because another has come since it was last changed.'}
        </Typography>
      )}
      <label className="name" htmlFor={`${id}state`}>
        State
      </label>
      <Box sx={wrappingRow}>
        <Select
          id={`${id}state`}
          value={state}
          disabled={isLoading}
          onChange={({ target }) => change({ state: target.value as CaseState })}
          style={{ ...toneStyle(STATE_TONES.get(state) ?? 'gray'), fontWeight: 600 }}
        >
          {[...STATE_TONES.keys()].map((option) => (
            <option key={option} value={option}>
              {capitalise(option)}
            </option>
          ))}
        </Select>
      </Box>
      <label className="name" htmlFor={`${id}owner`}>
        Owner
      </label>
      <OwnerSelect id={`${id}owner`} {...reportCase} />
      <span className="name">About</span>
      <CaseLinks links={kept?.links ?? []} onChange={change} />
      {refusal && <Notice sx={{ gridColumn: '1 / -1' }}>{refusal}</Notice>}
    </Box>
  );
}

function OwnerSelect({ id, isLoading, kept, ownerId, change }: ReportCase & { id: string }): ReactElement {
  const me = useAdmin();
  const { data: colleagues = [] } = useGetList<Colleague>('colleagues');
  const owners = namesOf([...(kept?.owner.id ? [kept.owner] : []), ...colleagues]);
  return (
    <Box sx={wrappingRow}>
      <Select
        id={id}
        value={ownerId}
        disabled={isLoading}
        onChange={({ target }) => change({ owner: target.value || null })}
      >
        <option value="">{NO_OWNER}</option>
        {[...owners].map(([adminId, name]) => (
          <option key={adminId} value={adminId}>
            {name}
          </option>
        ))}
      </Select>
      {!isLoading && ownerId !== me.id && (
        <Button size="small" onClick={() => change({ owner: me.id })}>
          Assign to me
        </Button>
      )}
    </Box>
  );
}
