import type { ReactElement } from 'react';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Selection } from './useSelection.ts';

export function PageCheckbox({ rows, selection }: { rows: Row[]; selection: Selection }): ReactElement {
  const translate = useTranslate();
  const selectable = rows.filter(({ id }) => isServerId(id));
  const selected = selectable.filter(({ id }) => selection.rows.has(id)).length;
  return (
    <th className="check">
      <label>
        <input
          type="checkbox"
          aria-label={translate('list.selectPage')}
          disabled={selectable.length === 0}
          checked={selected > 0 && selected === selectable.length}
          ref={(box) => {
            if (box) box.indeterminate = selected > 0 && selected < selectable.length;
          }}
          onChange={(event) => selection.toggle(selectable, event.target.checked)}
        />
      </label>
    </th>
  );
}
