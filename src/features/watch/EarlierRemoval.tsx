import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useRecogniser } from '../../hooks/useRecogniser.ts';
import { useTranslate } from '../../i18n/index.ts';
import { entryPath } from '../../timeline/historyPaths.ts';
import { TextLink } from '../../ui/controls.tsx';
import { formatDate } from '../../ui/dates.ts';
import { LoadError, Notice } from '../../ui/Notice.tsx';
import { shorten, UNKNOWN } from '../../ui/words.ts';
import type { SlotProps } from '../../views/slots/feature.ts';

/** On a sign-up's card in the queue: someone with its email, or only its name, was rejected or deleted. */
export function EarlierRemoval({ declaration, row }: SlotProps['queueCard']): ReactNode {
  const translate = useTranslate();
  const { data: recognise, error, refetch } = useRecogniser();
  if (!declaration.isPerson || row.status !== 'pending') return null;
  if (!recognise)
    return error && <LoadError what={translate('roster.earlier.what')} error={error} onRetry={refetch} />;

  const { same, namesake } = recognise(row);
  const earlier = same ?? namesake;
  if (!earlier) return null;
  const { id, action, isCertain, at, name, email, reason } = earlier;
  const values = { name: shorten(name) || UNKNOWN, email: shorten(email) || UNKNOWN, day: formatDate(at) };
  return (
    <Notice tone={same ? 'red' : 'gray'} role="status" sx={{ overflowWrap: 'anywhere' }}>
      <strong>{translate(same ? 'roster.earlier.email' : 'roster.earlier.name')}</strong>{' '}
      {translate(`roster.earlier.${action}${isCertain ? '' : 'Maybe'}`, values)}{' '}
      {reason && translate('roster.earlier.reason', { reason: shorten(reason, 200) })}{' '}
      <TextLink component={Link} to={entryPath(declaration.role, id)} color="inherit" underline="always">
        {translate('roster.earlier.open')}
      </TextLink>
    </Notice>
  );
}
