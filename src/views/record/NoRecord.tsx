import { Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { hasStatus } from '../../dataProvider/errors.ts';
import { useTranslate } from '../../i18n/index.ts';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import type { Noun } from '../../ui/words.ts';

interface NoRecordProps {
  noun: Noun;
  error: unknown;
  onRetry: () => unknown;
}

/** Stands in for a record that is still loading, is missing, or could not be read. */
export function NoRecord({ noun, error, onRetry }: NoRecordProps): ReactElement {
  const translate = useTranslate();
  const values = { noun: translate.declared(noun.one) };
  if (!error) return <Typography color="textSecondary">{translate('common.loading')}</Typography>;
  if (!hasStatus(error, 404))
    return <LoadError what={translate('record.theRecord', values)} error={error} onRetry={onRetry} />;
  return (
    <Notice tone="yellow" role="alert">
      {translate('record.notFound', values)}
    </Notice>
  );
}
