import { Button } from '@mui/material';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import { useTranslate } from '../../i18n/index.ts';
import { type Watched } from './Watched.ts';
import './ReadProgress.css';

interface ReadProgressProps {
  progress: Progress;
  onCancel: () => void;
}

export function ReadProgress({ progress: { read, total }, onCancel }: ReadProgressProps): ReactElement {
  const translate = useTranslate();
  return (
    <div className="ReadProgress">
      <progress
        aria-label={translate('list.reading')}
        max={total || undefined}
        value={total ? read : undefined}
      />
      <span>{total ? translate('list.read', { read, total }) : translate('list.startingToRead')}</span>
      <Button size="small" onClick={onCancel}>
        {translate('common.cancel')}
      </Button>
    </div>
  );
}

export function WatchedProgress({
  progress,
  onCancel,
}: {
  progress: Watched<Progress>;
  onCancel: () => void;
}): ReactNode {
  const now = useSyncExternalStore(progress.subscribe, progress.get);
  return now && <ReadProgress progress={now} onCancel={onCancel} />;
}
