import { styled, Tab, Tabs } from '@mui/material';
import type { ReactElement } from 'react';
import { optionName, type FilterField } from '../../fields/filters.ts';
import { grouped, useTranslate } from '../../i18n/index.ts';
import { ON_A_PHONE } from '../../ui/styles.ts';
import { useFilterValue } from './useFilterValue.ts';
import { useTabCounts } from './useTabCounts.ts';

const CountedTab = styled(Tab)(({ theme }) => ({
  flexDirection: 'row',
  columnGap: 6,
  span: {
    // Has its width before it has its count, so that most tabs do not move.
    minWidth: '2ch',
    color: theme.vars?.palette.text.secondary,
    fontWeight: theme.typography.fontWeightRegular,
    textAlign: 'left',
  },
  // Four labels with their counts beside them are wider than a phone.
  [ON_A_PHONE]: {
    flex: 'auto',
    flexDirection: 'column',
    padding: 4,
    lineHeight: '16px',
    span: { height: 16, fontSize: theme.typography.caption.fontSize, textAlign: 'center' },
  },
}));

/** A filter with a few fixed values, such as the status, as tabs with counts. */
export function FilterTabs({ filter }: { filter: FilterField & { kind: 'fixed' } }): ReactElement {
  const translate = useTranslate();
  const [chosen, choose] = useFilterValue(filter.source);
  const values = ['', ...filter.options];
  const counts = useTabCounts(filter.source, values, chosen);
  return (
    <Tabs
      aria-label={translate('shell.tabs.label')}
      variant="scrollable"
      scrollButtons={false}
      value={values.includes(chosen) && chosen}
      onChange={(_event, value: string) => choose(value)}
    >
      {values.map((value, index) => (
        <CountedTab
          key={value}
          value={value}
          label={
            <>
              {value ? optionName(filter, value) : translate('shell.tabs.all')}{' '}
              <span>{counts[index] === undefined ? '' : grouped(counts[index])}</span>
            </>
          }
        />
      ))}
    </Tabs>
  );
}
