import type { ComponentProps, ReactElement } from 'react';
import { useHasWaited } from '../../../hooks/useHasWaited.ts';
import { PAINTED_AFTER_MS } from '../../../hooks/useLagging.ts';
import { Thumbnail } from '../../../ui/Picture.tsx';
import type { Entry } from '../core/entry.ts';

const SIZE = 36;

export function EntryThumbnail({ entry: { declaration, row, reply } }: { entry: Entry }): ReactElement {
  const { icon: Icon, picture, isPerson, nameOf } = declaration;
  const src = (!reply && picture?.(row)) || null;
  const Frame = src ? LateThumbnail : Thumbnail;
  return (
    <Frame
      src={src}
      personName={isPerson ? nameOf(row) : undefined}
      fallback={<Icon fontSize="small" />}
      size={SIZE}
    />
  );
}

/** An empty frame of the same shape at first, because asking for pictures holds back the words beside them. */
function LateThumbnail(props: ComponentProps<typeof Thumbnail>): ReactElement {
  const hasWaited = useHasWaited(PAINTED_AFTER_MS);
  const blank = { src: null, personName: props.personName && '', size: props.size };
  return <Thumbnail {...(hasWaited ? props : blank)} />;
}
