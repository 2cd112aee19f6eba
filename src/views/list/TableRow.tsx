import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import { RecordContextProvider } from 'ra-core';
import { memo, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { isServerId, type Decision, type Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { followLink } from '../../ui/followLink.ts';
import type { Overlay } from '../record/overlay.ts';
import { RecordThumbnail } from '../record/RecordThumbnail.tsx';
import { Cell } from './Cell.tsx';
import { StatusSelect } from './StatusSelect.tsx';
import { tabsFilterOf } from './Tabs.tsx';
import type { OpenRecord } from './useOpenRecord.ts';

export interface RowActions {
  open: (overlay: Overlay) => void;
  openRecord: OpenRecord;
  hrefOf: (row: Row) => string;
  setStatus: (row: Row, status: Decision) => unknown;
}

interface TableRowProps {
  declaration: Declaration;
  columns: Field[];
  row: Row;
  /** The colleague who has deleted it. It then only keeps its place. */
  deletedBy: string | undefined;
  isSelected: boolean;
  onToggle: (rows: Row[], isSelected: boolean) => void;
  actions: RowActions;
}

export const buttonsOf = ({ can, related }: Declaration): number =>
  related.length + Number(can.edit) + Number(can.delete);

export function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const isOnControl = (target as Element).closest('a, button, select, label');
  const isSelectingText = window.getSelection()?.isCollapsed === false;
  if (!isOnControl && !isSelectingText) currentTarget.querySelector<HTMLElement>('.name a')?.click();
}

export const TableRow = memo(function TableRow(props: TableRowProps): ReactElement {
  const { declaration, columns, row, deletedBy, isSelected, onToggle, actions } = props;
  const name = declaration.nameOf(row);
  const opener = (content: ReactNode): ReactNode => (
    <div>
      <RecordThumbnail declaration={declaration} record={row} size={28} />
      <a href={actions.hrefOf(row)} onClick={(event) => followLink(event, () => actions.openRecord(row.id))}>
        {content}
      </a>
    </div>
  );
  const decider = (badge: ReactNode): ReactNode => (
    <StatusSelect name={name} onChoose={(status) => actions.setStatus(row, status)}>
      {badge}
    </StatusSelect>
  );
  const stateSource = declaration.can.approve ? 'status' : (tabsFilterOf(declaration)?.source ?? 'status');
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
        data-deleted-by={deletedBy}
        inert={deletedBy !== undefined}
        onClick={openRow}
      >
        {declaration.hasBulkActions && (
          <td className="check">
            <label>
              <input
                type="checkbox"
                aria-label={`Select ${name}`}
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

function ActionsCell({ declaration, row, actions: { open, openRecord } }: TableRowProps): ReactElement {
  const { can, related } = declaration;
  const name = declaration.nameOf(row);
  const button = (label: string, icon: ReactElement, onClick: () => void): ReactElement => (
    <button
      key={label}
      type="button"
      className={label === 'Delete' ? 'danger' : undefined}
      title={label}
      aria-label={`${label}: ${name}`}
      onClick={onClick}
    >
      {icon}
    </button>
  );
  return (
    <td className="actions">
      {related.map(({ label, icon: Icon }) =>
        button(label, <Icon />, () => open({ kind: 'related', row, label })),
      )}
      {can.edit && button('Edit', <EditIcon />, () => openRecord(row.id, 'edit'))}
      {can.delete && button('Delete', <DeleteIcon />, () => open({ kind: 'delete', row }))}
    </td>
  );
}
