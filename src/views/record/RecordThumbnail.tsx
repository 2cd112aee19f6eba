import type { ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Thumbnail } from '../../ui/Picture.tsx';

export interface RecordProps {
  declaration: Declaration;
  record: Row;
}

export function RecordThumbnail({
  declaration,
  record,
  size,
}: RecordProps & { size?: number }): ReactElement | null {
  const { picture, isPerson, icon: Icon } = declaration;
  if (!picture) return null;
  return (
    <Thumbnail
      src={picture(record)}
      personName={isPerson ? declaration.nameOf(record) : undefined}
      fallback={<Icon fontSize="small" />}
      size={size}
    />
  );
}
