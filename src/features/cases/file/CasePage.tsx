import EditIcon from '@mui/icons-material/EditOutlined';
import { Box, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import type { CaseFile } from '../../../dataProvider/journal/caseFile.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { CASES_PATH } from '../../../paths.ts';
import { NoteForm } from '../../../timeline/NoteForm.tsx';
import { WriteDialog } from '../../../timeline/WriteDialog.tsx';
import { ActionButton } from '../../../ui/ActionButton.tsx';
import { Card } from '../../../ui/Card.tsx';
import { TextLink } from '../../../ui/controls.tsx';
import { Page } from '../../../ui/Page.tsx';
import { NoRecord } from '../../../views/record/NoRecord.tsx';
import { CASES, titleOf } from '../caseWords.ts';
import { useCaseWrites } from '../caseWrites.ts';
import { CaseControls } from './CaseControls.tsx';
import { CaseTimeline } from './CaseTimeline.tsx';
import { EvidenceList } from './Evidence.tsx';
import { PrintButton } from './PrintButton.tsx';
import { ActionsSection, ReportsSection, Section } from './sections.tsx';
import { SecurityNumbers } from './SecurityNumbers.tsx';
import { TextQuestion } from './TextQuestion.tsx';
import { useCaseChanges, useCaseFile } from './useCaseFile.ts';

const columns = {
  display: 'grid',
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', lg: 'minmax(0, 1fr) 400px' },
  gridTemplateAreas: { xs: '"side" "file"', lg: '"file side"' },
  alignItems: 'start',
  gap: 2,
};
const stack = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 };

export function CasePage(): ReactElement {
  const { id = '' } = useParams();
  return <CaseOf key={id} id={id} />;
}

function CaseOf({ id }: { id: string }): ReactElement {
  const translate = useTranslate();
  const { data: file, error, refetch } = useCaseFile(id);
  const failure = <NoRecord noun={CASES} error={error} onRetry={refetch} />;
  if (!file) return <Page title={translate('cases.heading')}>{failure}</Page>;
  return <WholeCase file={file} failure={error && failure} />;
}

function WholeCase({ file, failure }: { file: CaseFile; failure: ReactElement | null }): ReactElement {
  const translate = useTranslate();
  const { update } = useCaseWrites();
  const changes = useCaseChanges(titleOf(file), file.position, (change) => update(file.id, change));
  const [isRenaming, setRenaming] = useState(false);
  const [leaving, setLeaving] = useState<string>();
  const back = (
    <TextLink component={Link} to={CASES_PATH}>
      {translate('cases.all')}
    </TextLink>
  );
  const actions = (
    <>
      <ActionButton startIcon={<EditIcon />} aria-haspopup="dialog" onClick={() => setRenaming(true)}>
        {translate('cases.ask.rename')}
      </ActionButton>
      <PrintButton file={file} />
    </>
  );
  return (
    <Page title={titleOf(file)} subtitle={back} actions={actions}>
      <Box sx={columns}>
        <Box sx={{ ...stack, gridArea: 'side' }}>
          {failure}
          {file.isUrgent && file.state !== 'closed' && <SecurityNumbers />}
          <CaseControls file={file} state={file.state} isUrgent={file.isUrgent} changes={changes} />
        </Box>
        <Card sx={{ ...stack, gridArea: 'file', gap: 3, p: 2 }}>
          <ReportsSection file={file} onLeave={setLeaving} />
          <Section title={translate('cases.evidence.title')}>
            <EvidenceList evidence={file.evidence} onChange={changes.change} />
          </Section>
          <ActionsSection file={file} />
          <Section title={translate('cases.timeline.title')}>
            <CaseTimeline file={file} />
            <NoteForm subject={{ resource: 'cases', ids: [file.id] }} />
          </Section>
        </Card>
      </Box>
      {leaving !== undefined && (
        <WriteDialog
          title={translate('cases.reports.leave')}
          action={translate('cases.reports.leaveButton')}
          write={() => changes.send({ leave: leaving })}
          forToast={changes.forToast}
          onClose={() => setLeaving(undefined)}
        >
          <Typography>
            {translate('cases.reports.leaveHow', {
              title: file.reports.find(({ key }) => key === leaving)?.title ?? '',
            })}
          </Typography>
        </WriteDialog>
      )}
      {isRenaming && (
        <TextQuestion question="title" file={file} changes={changes} onClose={() => setRenaming(false)} />
      )}
    </Page>
  );
}
