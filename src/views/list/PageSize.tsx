import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../i18n/index.ts';
import { Select } from '../../ui/Select.tsx';
import { PAGE_SIZES } from './params.ts';

export const PageSize = memo(function PageSize(props: {
  perPage: number;
  onChange: (perPage: number) => void;
}): ReactElement {
  const { perPage, onChange } = props;
  const translate = useTranslate();
  return (
    <label>
      <span>{translate('list.perPage')}</span>
      <Select
        aria-label={translate('list.perPage')}
        value={perPage}
        onChange={({ target }) => onChange(Number(target.value))}
      >
        {[...new Set([...PAGE_SIZES, perPage])].map((size) => (
          <option key={size}>{size}</option>
        ))}
      </Select>
    </label>
  );
});
