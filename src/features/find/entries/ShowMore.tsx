import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { useRestoredState } from '../useRestoredState.ts';
import './ShowMore.css';

export const SHOWN_AT_A_TIME = 20;

/** How many entries of the list called `name` are drawn. It starts again when `scope` changes. */
export function useShownCount(name: string, scope = ''): [count: number, show: (count: number) => void] {
  const [shown, setShown] = useRestoredState(`${name}.shown`, () => ({ scope, count: SHOWN_AT_A_TIME }));
  return [shown.scope === scope ? shown.count : SHOWN_AT_A_TIME, (count) => setShown({ scope, count })];
}

interface ShowMoreProps {
  shown: number;
  total: number;
  onShow: (count: number) => void;
}

export function ShowMore({ shown, total, onShow }: ShowMoreProps): ReactElement | null {
  const translate = useTranslate();
  if (shown >= total) return null;
  return (
    <div className="ShowMore">
      {translate('find.showing', { shown, total })}
      <Button size="small" onClick={() => onShow(shown + SHOWN_AT_A_TIME)}>
        {translate('find.showMore')}
      </Button>
    </div>
  );
}
