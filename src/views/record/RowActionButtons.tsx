import { Button, IconButton } from '@mui/material';
import type { ReactNode } from 'react';
import { isServerId, type Row } from '../../dataProvider/records.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { RowAction } from '../../resources/declaration.ts';
import { useWrites } from '../writes/useWrites.ts';
import type { RecordProps } from './RecordThumbnail.tsx';

interface RowActionButtonsProps extends RecordProps {
  /** What the write is checked against, if the admin began on an older row than `record`. */
  begun?: Row;
  look: 'icon' | 'words';
  onDone?: () => void;
}

/** The declaration's `rowActions` that this record is offered. */
export function RowActionButtons({
  declaration,
  record,
  begun = record,
  look,
  onDone,
}: RowActionButtonsProps): ReactNode {
  const translate = useTranslate();
  const { perform } = useWrites();
  const [, run] = useSingleFlight();
  if (!isServerId(record.id)) return null;

  async function act({ action, verb, done }: RowAction): Promise<void> {
    const isDone = await perform(declaration, begun, {
      verb,
      done,
      send: (api, row, meta) =>
        api.perform(declaration.name, { id: row.id, action, previousData: row, meta: { ...meta, verb } }),
    });
    if (isDone) onDone?.();
  }

  const offered = declaration.rowActions.filter(({ isOffered }) => isOffered?.(record) ?? true);
  return offered.map((rowAction) => {
    const { action, icon: Icon } = rowAction;
    const label = translate.declared(rowAction.verb);
    const onClick = (): void => void run(() => act(rowAction));
    return look === 'words' ? (
      <Button key={action} variant="outlined" onClick={onClick}>
        {label}
      </Button>
    ) : (
      <IconButton
        key={action}
        size="small"
        title={label}
        aria-label={translate('list.labelled', { label, value: declaration.nameOf(record) })}
        onClick={onClick}
      >
        <Icon />
      </IconButton>
    );
  });
}
