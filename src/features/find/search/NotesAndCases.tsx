import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { grouped, useTranslate } from '../../../i18n/index.ts';
import type { Term } from '../../../text/terms.ts';
import { TextLink } from '../../../ui/controls.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { Marked } from '../entries/Marked.tsx';
import type { JournalMatches } from '../useNotesAndCases.ts';

const PASSAGE_LENGTH = 180;

interface NotesAndCasesProps {
  groups: JournalMatches[];
  terms: Term[];
  /** Absent once no more can be asked for. */
  onMore: (() => void) | undefined;
}

/** What the journal found, apart from the platform's results, which can be selected and deleted. */
export function NotesAndCases({ groups, terms, onMore }: NotesAndCasesProps): ReactNode {
  const translate = useTranslate();
  return groups.map(
    ({ label, matches, total, error, retry }) =>
      (error ?? total > 0) && (
        <Box
          key={label}
          component="section"
          aria-label={label}
          sx={{ p: 1.75, borderTop: 1, borderColor: 'divider' }}
        >
          <Typography variant="h3" component="h2">
            {label} {total > 0 && grouped(total)}
          </Typography>
          {error && <LoadError what={label} error={error} onRetry={retry} sx={{ mt: 1 }} />}
          <Box
            component="ul"
            sx={{ m: 0, p: 0, listStyle: 'none', fontSize: 'body1.fontSize', li: { mt: 1 } }}
          >
            {matches.map(({ id, path, text, byline, isWithdrawn }) => (
              <li key={id}>
                <TextLink component={Link} to={path} dir="auto">
                  <Box component={isWithdrawn ? 's' : 'span'}>
                    <Marked text={text} terms={terms} length={PASSAGE_LENGTH} />
                  </Box>
                </TextLink>
                <Typography variant="body2" color="textSecondary">
                  {byline}
                </Typography>
              </li>
            ))}
          </Box>
          {onMore && total > matches.length && (
            <Button size="small" sx={{ mt: 1 }} onClick={onMore}>
              {translate('find.journal.more')}
            </Button>
          )}
        </Box>
      ),
  );
}
