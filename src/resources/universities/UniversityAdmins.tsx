import { Box, Typography } from '@mui/material';
import { useId, type ReactElement } from 'react';
import { isAdminOf } from '../../dataProvider/campusAdmins.ts';
import type { RecordOf } from '../../dataProvider/endpoints.ts';
import { fullName } from '../../dataProvider/records.ts';
import { EmailText } from '../../fields/EmailText.tsx';
import { status } from '../../fields/status.tsx';
import { useCollegeAdmins } from '../../hooks/useCollegeAdmins.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Card } from '../../ui/Card.tsx';
import { LoadError } from '../../ui/Notice.tsx';
import { SectionTitle } from '../../ui/SectionTitle.ts';
import { wrappingRow } from '../../ui/styles.ts';
import { shorten } from '../../ui/words.ts';

const statusField = status();
/** The later, the higher in the list. */
const FIRST_STATUSES = ['pending', 'approved'];

export function UniversityAdmins({ university }: { university: RecordOf<'universities'> }): ReactElement {
  const translate = useTranslate();
  const titleId = useId();
  const { data, error, refetch } = useCollegeAdmins();
  const admins = data?.data
    .filter((admin) => isAdminOf(university, admin))
    .sort((one, other) => FIRST_STATUSES.indexOf(other.status) - FIRST_STATUSES.indexOf(one.status));
  return (
    <Box component="section" aria-labelledby={titleId} sx={{ mb: 2.5 }}>
      <SectionTitle id={titleId}>{translate('pages.campuses.itsAdmins')}</SectionTitle>
      {error ? (
        <LoadError what={translate('pages.campuses.whatAdmins')} error={error} onRetry={refetch} />
      ) : admins?.length ? (
        <Card as="ul" sx={{ m: 0, p: 0, 'li + li': { borderTop: 1, borderColor: 'divider' } }}>
          {admins.map((admin) => (
            <Box
              key={admin.id}
              component="li"
              sx={{ ...wrappingRow, px: 2, py: 1, fontSize: 'body1.fontSize' }}
            >
              <strong dir="auto">{shorten(fullName(admin))}</strong>{' '}
              <Box component="span" sx={{ flex: '1 1 auto', minWidth: 0, color: 'text.secondary' }}>
                <EmailText email={shorten(admin.email, 254)} />
              </Box>{' '}
              {statusField.cell?.(admin)}
            </Box>
          ))}
        </Card>
      ) : (
        <Typography color="textSecondary">
          {translate(admins ? 'pages.campuses.noAdmins' : 'common.loading')}
        </Typography>
      )}
    </Box>
  );
}
