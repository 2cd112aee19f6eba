import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { grouped } from '../../../i18n/index.ts';
import './ShowMore.css';

export const SHOWN_AT_A_TIME = 20;
/** So many are painted before the rest are drawn. */
export const DRAWN_FIRST = 5;

interface ShowMoreProps {
  shown: number;
  total: number;
  onShow: (count: number) => void;
}

export function ShowMore({ shown, total, onShow }: ShowMoreProps): ReactElement | null {
  if (shown >= total) return null;
  return (
    <div className="ShowMore">
      {`Showing ${grouped(shown)} of ${grouped(total)}`}
      <Button size="small" onClick={() => onShow(shown + SHOWN_AT_A_TIME)}>
        Show more
      </Button>
    </div>
  );
}
