import { useSyncExternalStore, type ReactNode } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import { ReadProgress } from './ReadProgress.tsx';
import type { Watched } from './Watched.ts';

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
