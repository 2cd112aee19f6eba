import { text } from '../../dataProvider/values.ts';
import { useRowList } from './rowList.ts';

/** One filter's value, '' when it is off. Setting it goes back to page 1. */
export function useFilterValue(source: string): [string, (value: string) => void] {
  const { params, changeParams } = useRowList();
  return [
    text(params.filter[source]),
    (value) =>
      changeParams(({ filter }) =>
        value.trim() === text(filter[source])
          ? {}
          : { filter: { ...filter, [source]: value }, only: undefined, page: 1 },
      ),
  ];
}
