import type { ReactElement } from 'react';
import { text } from '../../dataProvider/values.ts';
import { useCheckedRosters } from '../../hooks/useCheckedRosters.ts';
import { useRosterInForce } from '../../hooks/useKeptRosters.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Badge } from '../../ui/Badge.tsx';
import type { Item } from './item.ts';

/** By the campus's kept roster for this kind, unless the admin has checked another file since. */
export function RosterMark({ item: { kind, row } }: { item: Item }): ReactElement | undefined {
  const translate = useTranslate();
  const kept = useRosterInForce(kind.name).data;
  const checked = useCheckedRosters().get(kind.name);
  const roster = checked && checked.keptVersion === kept?.version ? checked : kept;
  const isOn = roster?.has(text(row.email));
  return (
    roster && (
      <Badge tone={isOn ? 'green' : 'yellow'} title={roster.fileName}>
        {translate(isOn ? 'review.onRoster' : 'review.offRoster')}
      </Badge>
    )
  );
}
