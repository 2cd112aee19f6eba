import { Box } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { useApi } from '../../../hooks/useApi.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { pathIn } from '../../../paths.ts';
import { declarationOf } from '../../../resources/index.ts';
import { TextLink } from '../../../ui/controls.tsx';
import { LoadError, Notice } from '../../../ui/Notice.tsx';
import { FieldValue } from '../../../views/record/FieldValue.tsx';

const FRESH_MS = 5 * 60_000;

const list = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(170px, 100%), 1fr))',
  gap: '4px 16px',
  m: 0,
  mt: 0.5,
  p: 0,
  listStyle: 'none',
  small: { display: 'block' },
  a: { display: 'inline-block', py: 0.5, color: 'inherit', fontWeight: 'bold', textDecoration: 'underline' },
};

/** For an urgent case: each of the campus's numbers, to tap and call. */
export function SecurityNumbers(): ReactElement {
  const translate = useTranslate();
  const api = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['security-numbers', 'getList', 'all'],
    queryFn: ({ signal }) => api.getAll('security-numbers', { signal }),
    staleTime: FRESH_MS,
  });
  const number = declarationOf('security-numbers')!.fields.find(({ source }) => source === 'number')!;
  if (error && !data)
    return <LoadError what={translate('cases.security.numbers')} error={error} onRetry={refetch} />;
  return (
    <Notice role="none">
      <strong>{translate('cases.security.title')}</strong> {!data && translate('common.loading')}
      {data?.data.length === 0 ? (
        <div>
          {translate('cases.security.none')}{' '}
          <TextLink
            component={Link}
            color="inherit"
            underline="always"
            to={pathIn('collegeAdmin', 'security-numbers/create')}
          >
            {translate('cases.security.add')}
          </TextLink>
        </div>
      ) : (
        <Box component="ul" aria-label={translate('cases.security.title')} sx={list}>
          {data?.data.map((row) => (
            <li key={row.id}>
              <small>
                <bdi>{row.title}</bdi> · <bdi>{row.subTitle}</bdi>
              </small>
              <FieldValue field={number} item={row} />
            </li>
          ))}
        </Box>
      )}
    </Notice>
  );
}
