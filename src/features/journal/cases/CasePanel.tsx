import { Box, Button, Typography } from '@mui/material';
import { useGetList } from 'ra-core';
import { useId, type ReactElement } from 'react';
import type { CaseState } from '../../../dataProvider/journal/caseFile.ts';
import { namesOf, type Colleague } from '../../../dataProvider/journal/entries.ts';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { declarationOf } from '../../../resources/index.ts';
import { Select } from '../../../ui/Select.tsx';
import { LoadError, Notice } from '../../../ui/Notice.tsx';
import { ON_A_PHONE, wrappingRow } from '../../../ui/styles.ts';
import { toneStyle } from '../../../ui/tone.ts';
import { RecordDetails } from '../../../views/record/RecordDetails.tsx';
import { adminName } from '../../../timeline/entryWords.ts';
import { Moment } from '../../../timeline/entryParts.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { CaseLinks } from './CaseLinks.tsx';
import { useCase, type ReportCase } from './useCase.ts';
import { STATES } from './withCases.tsx';

const panel = {
  display: 'grid',
  gridTemplateColumns: '88px minmax(0, 1fr)',
  gap: '10px 8px',
  p: 2,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.25,
  fontSize: 'body1.fontSize',
  '> .name': { color: 'text.secondary', lineHeight: '34px' },
  '> .wide': { gridColumn: '1 / -1' },
  '.MuiInputBase-root': { width: 200, height: 34 },
  [ON_A_PHONE]: {
    gridTemplateColumns: '52px minmax(0, 1fr)',
    p: 1.5,
    '.MuiInputBase-root': { flex: 1, width: 0 },
  },
};

/** The report as the platform has it, and then its case. */
export function CaseView({ record }: { record: Row }): ReactElement {
  return (
    <>
      <RecordDetails declaration={declarationOf(REPORTS)!} record={record} />
      <CasePanel key={record.id} report={record} />
    </>
  );
}

function CasePanel({ report }: { report: Row }): ReactElement {
  const translate = useTranslate();
  const reportCase = useCase(report);
  const { isLoading, loadError, reload, kept, state, copies, isReopened, change, refusal } = reportCase;
  const id = useId();
  if (loadError) {
    return (
      <>
        {refusal && <Notice>{refusal}</Notice>}
        <LoadError what={translate('journal.unread.case')} error={loadError} onRetry={reload} />
      </>
    );
  }
  return (
    <Box role="group" aria-labelledby={`${id}case`} aria-busy={isLoading} sx={panel}>
      <Box className="wide" sx={{ ...wrappingRow, justifyContent: 'space-between', rowGap: 0 }}>
        <Typography id={`${id}case`} variant="h3">
          {translate('journal.cases.title')}
        </Typography>
        {kept && (
          <Typography variant="caption" color="textSecondary">
            <Sentence
              message="journal.cases.changedBy"
              with={{ admin: <bdi>{adminName(kept.changedBy)}</bdi>, when: <Moment at={kept.changedAt} /> }}
            />
          </Typography>
        )}
      </Box>
      {copies > 1 && (
        <Typography className="wide" variant="body2" color="textSecondary">
          {translate(isReopened ? 'journal.cases.reopened' : 'journal.cases.shared', { count: copies })}
        </Typography>
      )}
      <label className="name" htmlFor={`${id}state`}>
        {translate('journal.cases.state')}
      </label>
      <Box sx={wrappingRow}>
        <Select
          id={`${id}state`}
          value={state}
          disabled={isLoading}
          onChange={({ target }) => change({ state: target.value as CaseState })}
          style={{
            ...toneStyle(STATES.get(state)?.tone ?? 'gray'),
            fontWeight: 'var(--mui-fontWeight-bold)',
          }}
        >
          {[...STATES].map(([option, { label }]) => (
            <option key={option} value={option}>
              {translate(label)}
            </option>
          ))}
        </Select>
      </Box>
      <label className="name" htmlFor={`${id}owner`}>
        {translate('journal.cases.owner')}
      </label>
      <OwnerSelect id={`${id}owner`} {...reportCase} />
      <span className="name">{translate('journal.cases.about')}</span>
      <CaseLinks links={kept?.links ?? []} onChange={change} />
      {refusal && <Notice sx={{ gridColumn: '1 / -1' }}>{refusal}</Notice>}
    </Box>
  );
}

function OwnerSelect({ id, isLoading, kept, ownerId, change }: ReportCase & { id: string }): ReactElement {
  const translate = useTranslate();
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
        <option value="">{translate('journal.cases.nobody')}</option>
        {[...owners].map(([adminId, name]) => (
          <option key={adminId} value={adminId}>
            {name}
          </option>
        ))}
      </Select>
      {!isLoading && ownerId !== me.id && (
        <Button size="small" onClick={() => change({ owner: me.id })}>
          {translate('journal.cases.assignToMe')}
        </Button>
      )}
    </Box>
  );
}
