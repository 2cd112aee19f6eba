import type { ReactElement } from 'react';
import { text } from '../../dataProvider/values.ts';
import { useCheckedRosters } from '../../hooks/useCheckedRosters.ts';
import { useTranslate } from '../../i18n/index.ts';
import { Badge } from '../../ui/Badge.tsx';
import type { Item } from './item.ts';

/** Nothing, until the admin has checked a roster for this kind. */
export function RosterMark({ item: { kind, row } }: { item: Item }): ReactElement | undefined {
  const translate = useTranslate();
  const roster = useCheckedRosters().get(kind.name);
  const isOn = roster?.has(text(row.email));
  return (
    roster && (
      <Badge tone={isOn ? 'green' : 'yellow'} title={roster.fileName}>
        {translate(isOn ? 'review.onRoster' : 'review.offRoster')}
      </Badge>
    )
  );
}
