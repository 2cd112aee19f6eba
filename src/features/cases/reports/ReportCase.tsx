import { Button } from '@mui/material';
import { useGetList } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { Case, CaseChange } from '../../../dataProvider/journal/caseFile.ts';
import {
  stateOf,
  type ReportCase as KeptCase,
  type ReportCaseList,
} from '../../../dataProvider/journal/reportCases.ts';
import { REPORTS } from '../../../dataProvider/journal/reportFields.ts';
import type { Row } from '../../../dataProvider/records.ts';
import { sharedKeyOf } from '../../../dataProvider/rowKeys.ts';
import { count, text } from '../../../dataProvider/values.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { casePath } from '../../../paths.ts';
import { declarationOf } from '../../../resources/index.ts';
import { NoteForm } from '../../../timeline/NoteForm.tsx';
import { recordSubject } from '../../../timeline/subject.ts';
import { Timeline } from '../../../timeline/Timeline.tsx';
import { WriteDialog } from '../../../timeline/WriteDialog.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { RecordDetails } from '../../../views/record/RecordDetails.tsx';
import { useCaseWrites } from '../caseWrites.ts';
import { CaseControls } from '../file/CaseControls.tsx';
import { CaseTimeline } from '../file/CaseTimeline.tsx';
import { EvidenceList } from '../file/Evidence.tsx';
import { PrintButton } from '../file/PrintButton.tsx';
import { Section } from '../file/sections.tsx';
import { SecurityNumbers } from '../file/SecurityNumbers.tsx';
import { useCaseChanges, useCaseFile } from '../file/useCaseFile.ts';
import { OpenCaseSelect } from '../OpenCaseSelect.tsx';

/** The report as the platform has it, and then its case. */
export function ReportView({ record }: { record: Row }): ReactElement {
  return (
    <>
      <RecordDetails declaration={declarationOf(REPORTS)!} record={record} />
      <ReportCase key={record.id} report={record} />
    </>
  );
}

/** A report has no case until somebody changes something here. */
function ReportCase({ report }: { report: Row }): ReactElement {
  const translate = useTranslate();
  const { start, update } = useCaseWrites();
  const join = { key: sharedKeyOf(report.id), copies: count(report.copies) || 1 };
  const cases = useGetList<KeptCase>('report-cases');
  const kept = cases.data?.find(({ id }) => id === join.key);
  const read = useCaseFile(kept?.caseId);
  const file = read.data;
  const [isJoining, setJoining] = useState(false);

  async function write(change: CaseChange): Promise<unknown> {
    const id = kept?.caseId ?? (await start({ join })).id;
    return update(id, kept && kept.reports !== join.copies ? { ...change, join } : change);
  }
  const position = cases.isFetchedAfterMount
    ? (cases.meta as ReportCaseList['meta'] | undefined)?.position
    : undefined;
  const changes = useCaseChanges(text(report.title), position, write);

  const error = cases.error ?? read.error;
  const isLoading = position === undefined || (kept !== undefined && !file);
  const isReopened = kept !== undefined && stateOf(kept, join.copies) !== kept.state;
  const state = isReopened ? 'new' : ((file ?? kept)?.state ?? 'new');
  // A report with an urgent word in it cannot wait for someone to start its case.
  const isUrgent = file?.isUrgent ?? report.isUrgent === true;
  const subject = recordSubject(declarationOf(REPORTS)!, report);
  return (
    <>
      {error && (
        <LoadError
          what={translate('cases.theCase')}
          error={error}
          onRetry={() => (cases.error ? cases : read).refetch()}
        />
      )}
      {isUrgent && state !== 'closed' && <SecurityNumbers />}
      <CaseControls
        file={file}
        state={state}
        isUrgent={isUrgent}
        isLoading={isLoading}
        changes={changes}
        remark={
          join.copies > 1 && translate(isReopened ? 'cases.reopened' : 'cases.shared', { count: join.copies })
        }
      >
        {file && (
          <>
            <Button size="small" variant="outlined" component={Link} to={casePath(file.id)}>
              {translate('cases.openPage', { reference: file.reference })}
            </Button>
            <PrintButton key={file.id} file={file} />
          </>
        )}
        <Button size="small" aria-haspopup="dialog" onClick={() => setJoining(true)}>
          {translate('cases.reports.join')}
        </Button>
      </CaseControls>
      <Section title={translate('cases.evidence.title')}>
        <EvidenceList evidence={file?.evidence ?? []} onChange={changes.change} />
      </Section>
      <Section title={translate(file ? 'cases.timeline.title' : 'journal.notes.title')}>
        {file ? (
          <>
            <CaseTimeline file={file} />
            <NoteForm subject={subject} />
          </>
        ) : (
          <Timeline subject={subject} />
        )}
      </Section>
      {isJoining && (
        <JoinDialog
          join={join}
          from={kept?.caseId}
          forToast={changes.forToast}
          onClose={() => setJoining(false)}
        />
      )}
    </>
  );
}

interface JoinDialogProps {
  join: NonNullable<CaseChange['join']>;
  /** The id of the case that the report has. */
  from: string | undefined;
  forToast: (why: string) => string;
  onClose: () => void;
}

function JoinDialog({ join, from, ...dialog }: JoinDialogProps): ReactElement {
  const translate = useTranslate();
  const { update, refresh } = useCaseWrites();
  const [into, setInto] = useState<Case>();
  return (
    <WriteDialog
      {...dialog}
      title={translate('cases.reports.join')}
      action={translate('cases.start.add')}
      fault={into ? undefined : translate('cases.start.notChosen')}
      write={() => update(into!.id, { join }).finally(refresh)}
    >
      <OpenCaseSelect none={translate('cases.start.choose')} except={from} value={into} onChange={setInto} />
    </WriteDialog>
  );
}
