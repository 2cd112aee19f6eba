import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { text } from '../../../dataProvider/values.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { shorten } from '../../../ui/words.ts';
import { useRowList } from '../../../views/list/rowList.ts';
import { searchPath } from '../searchPath.ts';

/** A list's own search covers only the fields that its placeholder names. */
export function SearchOffer(): ReactElement | null {
  const translate = useTranslate();
  const { declaration, params } = useRowList();
  const q = text(params.filter.search);
  if (!q) return null;
  return (
    <Button component={Link} size="small" variant="outlined" to={searchPath(declaration.role, { q })}>
      {translate('find.search.offer', { text: shorten(q, 20) })}
    </Button>
  );
}
