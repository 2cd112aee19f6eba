import EditIcon from '@mui/icons-material/EditOutlined';
import { Box, Button, Checkbox, FormControlLabel, IconButton, Typography } from '@mui/material';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import type { CaseFile, CaseState } from '../../../dataProvider/journal/caseFile.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { useTranslate, type MessageKey } from '../../../i18n/index.ts';
import { Moment } from '../../../timeline/entryParts.tsx';
import { adminName } from '../../../timeline/entryWords.ts';
import { Badge } from '../../../ui/Badge.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Select } from '../../../ui/Select.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { toneStyle } from '../../../ui/tone.ts';
import { dueWords } from '../caseWords.ts';
import { CategorySelect, OwnerSelect } from '../choices.tsx';
import { STATES } from '../reports/withCases.tsx';
import { TextQuestion, type Question } from './TextQuestion.tsx';
import type { CaseChanges } from './useCaseFile.ts';

const panel = {
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0, 1fr)',
  gap: '10px 12px',
  p: 1.75,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.25,
  bgcolor: 'background.paper',
  fontSize: 'body1.fontSize',
  '> .name': { color: 'text.secondary', lineHeight: '34px' },
  '> .wide': { gridColumn: '1 / -1' },
  '.MuiInputBase-root': { flex: '0 1 180px', height: 34 },
};

interface CaseControlsProps {
  /** Undefined for a report that nobody has touched. */
  file: CaseFile | undefined;
  state: CaseState;
  isUrgent: boolean;
  isLoading?: boolean;
  changes: CaseChanges;
  /** Under the heading. */
  remark?: ReactNode;
  /** At the foot. */
  children?: ReactNode;
}

/** How a case stands, each fact with the control that changes it. */
export function CaseControls(props: CaseControlsProps): ReactElement {
  const { file, isLoading = false, changes, remark, children } = props;
  const { change, asked, refusal } = changes;
  const translate = useTranslate();
  const me = useAdmin();
  const id = useId();
  const [question, ask] = useState<Question>();
  const state = asked.state ?? props.state;
  const ownerId = (asked.owner === undefined ? file?.owner?.id : asked.owner) ?? '';

  const label = (name: 'state' | 'owner' | 'category'): ReactElement => (
    <label className="name" htmlFor={id + name}>
      {translate(`cases.${name}`)}
    </label>
  );
  const editButton = (words: MessageKey, about: Question): ReactElement => (
    <IconButton
      size="small"
      aria-label={translate(words)}
      aria-haspopup="dialog"
      disabled={isLoading}
      onClick={() => ask(about)}
    >
      <EditIcon fontSize="small" />
    </IconButton>
  );
  return (
    <Box role="group" aria-labelledby={`${id}case`} aria-busy={isLoading} sx={panel}>
      <Box className="wide" sx={{ ...wrappingRow, justifyContent: 'space-between', rowGap: 0 }}>
        <Typography id={`${id}case`} variant="h3" component="h2">
          {file ? translate('cases.numbered', { reference: file.reference }) : translate('cases.heading')}
        </Typography>
        {file && (
          <Typography variant="caption" color="textSecondary">
            <Sentence
              message="cases.changedBy"
              with={{ admin: <bdi>{adminName(file.changedBy)}</bdi>, when: <Moment at={file.changedAt} /> }}
            />
          </Typography>
        )}
      </Box>
      {remark && (
        <Typography className="wide" variant="body2" color="textSecondary">
          {remark}
        </Typography>
      )}
      {label('state')}
      <Box sx={wrappingRow}>
        <Select
          id={`${id}state`}
          value={state}
          disabled={isLoading}
          onChange={({ target: { value } }) =>
            value === 'closed' ? ask('close') : change({ state: value as CaseState })
          }
          style={{
            ...toneStyle(STATES.get(state)?.tone ?? 'gray'),
            fontWeight: 'var(--mui-fontWeight-bold)',
          }}
        >
          {[...STATES].map(([option, words]) => (
            <option key={option} value={option}>
              {translate(words.label)}
            </option>
          ))}
        </Select>
        <FormControlLabel
          label={translate('cases.urgent')}
          disabled={isLoading}
          sx={{ m: 0 }}
          control={
            <Checkbox
              size="small"
              color="error"
              sx={{ p: 0.75 }}
              checked={asked.isUrgent ?? props.isUrgent}
              onChange={({ target }) => change({ isUrgent: target.checked })}
            />
          }
        />
      </Box>
      {label('owner')}
      <Box sx={wrappingRow}>
        <OwnerSelect
          current={file?.owner}
          id={`${id}owner`}
          value={ownerId}
          disabled={isLoading}
          onChange={({ target }) => change({ owner: target.value || null })}
        />
        {!isLoading && ownerId !== me.id && (
          <Button size="small" onClick={() => change({ owner: me.id })}>
            {translate('cases.assignToMe')}
          </Button>
        )}
        {file?.needsOwner && <Badge tone="yellow">{translate('cases.needsOwner')}</Badge>}
      </Box>
      {label('category')}
      <Box sx={wrappingRow}>
        <CategorySelect
          current={file?.category}
          id={`${id}category`}
          value={asked.category ?? file?.category?.id ?? ''}
          disabled={isLoading}
          onChange={({ target }) => target.value && change({ category: target.value })}
        />
      </Box>
      <span className="name">{translate('cases.due')}</span>
      <Box sx={wrappingRow}>
        {dueWords(file?.dueDay ?? null)}
        {file?.isOverdue && <Badge tone="red">{translate('cases.overdue')}</Badge>}
        {editButton('cases.ask.due', 'dueDay')}
      </Box>
      {file && props.state === 'closed' && (
        <>
          <span className="name">{translate('cases.outcome')}</span>
          <Box sx={{ ...wrappingRow, flexWrap: 'nowrap' }}>
            <Box dir="auto" sx={{ whiteSpace: 'pre-wrap' }}>
              {file.outcome || translate('cases.noOutcome')}
            </Box>
            {editButton('cases.ask.outcome', 'outcome')}
          </Box>
        </>
      )}
      {refusal && <Notice sx={{ gridColumn: '1 / -1' }}>{refusal}</Notice>}
      {children && (
        <Box className="wide" sx={wrappingRow}>
          {children}
        </Box>
      )}
      {question && (
        <TextQuestion question={question} file={file} changes={changes} onClose={() => ask(undefined)} />
      )}
    </Box>
  );
}
