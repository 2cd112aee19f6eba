import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import { IconButton } from '@mui/material';
import { RecordContextProvider } from 'ra-core';
import { memo, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { isServerId, type Decision, type Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import { tabsFilterOf } from '../../fields/filters.ts';
import { useTranslate } from '../../i18n/index.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { followLink } from '../../ui/followLink.ts';
import type { OpenRecord } from '../record/addresses.ts';
import type { Overlay } from '../record/RecordOverlay.tsx';
import { RecordThumbnail } from '../record/RecordThumbnail.tsx';
import { RowActionButtons } from '../record/RowActionButtons.tsx';
import { Cell } from './Cell.tsx';
import { StatusSelect } from './StatusSelect.tsx';

export interface RowHandlers {
  open: (overlay: Overlay) => void;
  openRecord: OpenRecord;
  hrefOf: (row: Row) => string;
  beginDeciding: (row: Row) => void;
  stopDeciding: () => void;
  decide: (row: Row, status: Decision) => void;
}

interface TableRowProps {
  declaration: Declaration;
  columns: Field[];
  row: Row;
  /** The colleague who has deleted it. It then only keeps its place. */
  deletedBy: string | undefined;
  isSelected: boolean;
  onToggle: (rows: Row[], isSelected: boolean) => void;
  handlers: RowHandlers;
}

export const buttonsOf = ({ can, related, rowActions }: Declaration): number =>
  related.length + rowActions.length + Number(can.edit) + Number(can.delete);

export function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const isOnControl = (target as Element).closest('a, button, select, label');
  const isSelectingText = window.getSelection()?.isCollapsed === false;
  if (!isOnControl && !isSelectingText) currentTarget.querySelector<HTMLElement>('.name a')?.click();
}

export const TableRow = memo(function TableRow(props: TableRowProps): ReactElement {
  const translate = useTranslate();
  const { declaration, columns, row, deletedBy, isSelected, onToggle, handlers } = props;
  const name = declaration.nameOf(row);
  const opener = (content: ReactNode): ReactNode => (
    <div>
      <RecordThumbnail declaration={declaration} record={row} size={28} />
      <a
        href={handlers.hrefOf(row)}
        onClick={(event) => followLink(event, () => handlers.openRecord(row.id))}
      >
        {content}
      </a>
    </div>
  );
  const decider = (badge: ReactNode): ReactNode => (
    <StatusSelect
      key={row.id}
      name={name}
      onBegin={() => handlers.beginDeciding(row)}
      onLeave={handlers.stopDeciding}
      onChoose={(status) => handlers.decide(row, status)}
    >
      {badge}
    </StatusSelect>
  );
  const stateSource = declaration.can.approve
    ? 'status'
    : (tabsFilterOf(declaration.filters)?.source ?? 'status');
  function cell(field: Field, index: number): ReactElement {
    const part = index === 0 ? 'name' : field.source === stateSource ? 'status' : undefined;
    const wrap = part === 'name' ? opener : part && declaration.can.approve ? decider : undefined;
    return <Cell key={field.source} field={field} row={row} part={part} wrap={wrap} />;
  }

  return (
    <RecordContextProvider value={row}>
      <tr
        className="row"
        data-selected={isSelected}
        data-deleted-by={
          deletedBy === undefined ? undefined : translate('list.deletedBy', { name: deletedBy })
        }
        inert={deletedBy !== undefined}
        onClick={openRow}
      >
        {declaration.hasBulkActions && (
          <td className="check">
            <label>
              <input
                type="checkbox"
                aria-label={translate('list.selectRow', { name })}
                disabled={!isServerId(row.id)}
                checked={isSelected}
                onChange={(event) => onToggle([row], event.target.checked)}
              />
            </label>
          </td>
        )}
        {columns.map(cell)}
        {buttonsOf(declaration) > 0 && <ActionsCell {...props} />}
      </tr>
    </RecordContextProvider>
  );
});

function ActionsCell({ declaration, row, handlers: { open, openRecord } }: TableRowProps): ReactElement {
  const translate = useTranslate();
  const { can, related, rowActions } = declaration;
  const name = declaration.nameOf(row);
  const button = (
    label: string,
    icon: ReactElement,
    onClick: () => void,
    className?: string,
  ): ReactElement => (
    <IconButton
      key={label}
      size="small"
      className={className}
      title={label}
      aria-label={translate('list.labelled', { label, value: name })}
      onClick={onClick}
    >
      {icon}
    </IconButton>
  );
  return (
    <td className="actions">
      {related.map(({ label, icon: Icon }, place) =>
        button(translate.declared(label), <Icon />, () => open({ kind: 'related', row, place })),
      )}
      {rowActions.length > 0 && (
        <RowActionButtons key={row.id} declaration={declaration} record={row} look="icon" />
      )}
      {can.edit && button(translate('common.edit'), <EditIcon />, () => openRecord(row.id, 'edit'))}
      {can.delete &&
        button(translate('common.delete'), <DeleteIcon />, () => open({ kind: 'delete', row }), 'danger')}
    </td>
  );
}
