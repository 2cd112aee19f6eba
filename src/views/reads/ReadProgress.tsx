import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { Progress } from '../../dataProvider/readAll.ts';
import { grouped } from '../../i18n/index.ts';
import './ReadProgress.css';

interface ReadProgressProps {
  progress: Progress;
  onCancel: () => void;
}

export function ReadProgress({ progress: { read, total }, onCancel }: ReadProgressProps): ReactElement {
  return (
    <div className="ReadProgress">
      <progress aria-label="Reading rows" max={total || undefined} value={total ? read : undefined} />
      <span>{total ? `Read ${grouped(read)} of ${grouped(total)} rows` : 'Reading rows…'}</span>
      <Button size="small" onClick={onCancel}>
        Cancel
      </Button>
    </div>
  );
}
