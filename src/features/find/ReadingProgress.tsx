import type { ReactElement } from 'react';
import { grouped } from '../../i18n/index.ts';
import type { Reading } from './useReading.ts';
import './ReadingProgress.css';

export function ReadingProgress({ reading: { shelves } }: { reading: Reading }): ReactElement | null {
  const underWay = shelves.flatMap(({ progress }) => progress ?? []);
  if (underWay.length === 0) return null;
  const ended = shelves.length - underWay.length;
  const begun = underWay.reduce((sum, { read, total }) => sum + (total && read / total), 0);
  const rows = shelves.reduce((sum, { progress, entries }) => sum + (progress?.read ?? entries.length), 0);
  return (
    <span className="ReadingProgress">
      <progress aria-label="Reading lists" max={shelves.length} value={ended + begun} />
      {`Read ${ended} of ${shelves.length} lists, ${grouped(rows)} rows`}
    </span>
  );
}
