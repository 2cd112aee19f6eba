import BackIcon from '@mui/icons-material/ArrowBack';
import { Box, IconButton, Typography } from '@mui/material';
import { useGetOne } from 'ra-core';
import type { ReactElement } from 'react';
import type { JobSummary } from '../../../dataProvider/journal/entries.ts';
import { useAdmin } from '../../../hooks/useAdmin.ts';
import { Link } from 'react-router';
import { messageKey, useTranslate } from '../../../i18n/index.ts';
import { jobTitle } from '../../../jobs/jobTitle.ts';
import { Card } from '../../../ui/Card.tsx';
import { NoRecord } from '../../../views/record/NoRecord.tsx';
import { historyPath } from '../../../timeline/historyPaths.ts';
import { adminName, describeCounts } from '../../../timeline/entryWords.ts';
import { Moment } from '../../../timeline/entryParts.tsx';
import { Sentence } from '../../../ui/Sentence.tsx';
import { Reason, takesReason } from './Reason.tsx';

const JOBS = { one: messageKey('journal.job'), many: messageKey('journal.jobs') };

const facts = {
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 2,
  color: 'text.secondary',
  fontSize: 'body2.fontSize',
  lineHeight: '22px',
};

/** Heads the rows of one job. */
export function JobHeader({ id }: { id: string }): ReactElement {
  const translate = useTranslate();
  const { role } = useAdmin();
  const { data: job, error, refetch } = useGetOne<JobSummary>('history-jobs', { id });
  return (
    <Card sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 58, mb: 1, px: 1, py: 0.625 }}>
      <IconButton
        component={Link}
        to={historyPath(role)}
        aria-label={translate('journal.backToAll')}
        size="small"
      >
        <BackIcon fontSize="small" />
      </IconButton>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        {job ? (
          <>
            <Typography variant="h2" dir="auto">
              {jobTitle(job)}
            </Typography>
            <Box sx={facts}>
              <span>
                <bdi>{adminName(job.admin)}</bdi>, <Moment at={job.at} />
              </span>
              <span>{describeCounts(job)}</span>
              {(job.reason !== '' || takesReason(job.actions)) && (
                <span>
                  <Sentence
                    message="journal.reason.given"
                    with={{
                      reason: (
                        <bdi>
                          <Reason
                            resource="history-jobs"
                            line={job}
                            name={translate('journal.reason.ofJob')}
                            actions={job.actions}
                          />
                        </bdi>
                      ),
                    }}
                  />
                </span>
              )}
            </Box>
          </>
        ) : (
          <NoRecord noun={JOBS} error={error} onRetry={refetch} />
        )}
      </Box>
    </Card>
  );
}
