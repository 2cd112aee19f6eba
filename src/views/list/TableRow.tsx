import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import EditIcon from '@mui/icons-material/EditOutlined';
import { RecordContextProvider } from 'ra-core';
import { memo, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import { Link } from 'react-router';
import { isServerId, type Decision, type Row } from '../../dataProvider/records.ts';
import type { Field } from '../../fields/field.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { Select } from '../../ui/controls.tsx';
import { shorten, UNKNOWN } from '../../ui/words.ts';
import type { RecordLink } from '../record/addresses.ts';
import type { Overlay } from '../record/overlay.ts';
import { RecordThumbnail } from '../record/RecordThumbnail.tsx';

export interface RowActions {
  open: (overlay: Overlay) => void;
  linkTo: RecordLink;
  /** Opens the form, for a new record if there is no row. */
  edit: (row?: Row) => void;
  setStatus: (row: Row, status: Decision) => unknown;
}

interface TableRowProps {
  declaration: Declaration;
  columns: Field[];
  row: Row;
  isSelected: boolean;
  onToggle: (rows: Row[], isSelected: boolean) => void;
  actions: RowActions;
}

/** More than any cell can show. The drawer has the rest. */
const CELL_LENGTH = 300;

export function actionsWidth({ can, related }: Declaration): number {
  const buttons = related.length + Number(can.edit) + Number(can.delete);
  const controls = buttons * 36 + (can.approve ? 102 : 0);
  return controls && Math.max(controls + 20, 72);
}

function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  const isOnControl = (target as Element).closest('a, button, select, label');
  const isSelectingText = window.getSelection()?.isCollapsed === false;
  if (!isOnControl && !isSelectingText) currentTarget.querySelector<HTMLElement>('.name a')?.click();
}

export const TableRow = memo(function TableRow(props: TableRowProps): ReactElement {
  const { declaration, columns, row, isSelected, onToggle, actions } = props;
  const { hasBulkActions } = declaration;
  return (
    <RecordContextProvider value={row}>
      <tr className="row" data-selected={isSelected} onClick={openRow}>
        {hasBulkActions && (
          <td className="check">
            <label>
              <input
                type="checkbox"
                aria-label={`Select ${declaration.nameOf(row)}`}
                disabled={!isServerId(row.id)}
                checked={isSelected}
                onChange={(event) => onToggle([row], event.target.checked)}
              />
            </label>
          </td>
        )}
        {columns.map((field, index) => {
          const text = shorten(field.text(row), CELL_LENGTH);
          const content = text === '' ? UNKNOWN : (field.cell?.(row) ?? <span className="text">{text}</span>);
          if (index > 0) {
            return (
              <td key={field.source} data-label={field.label} title={text}>
                {content}
              </td>
            );
          }
          return (
            <td key={field.source} className="name" title={text}>
              <div>
                <RecordThumbnail declaration={declaration} record={row} />
                <Link {...actions.linkTo(row.id)}>{content}</Link>
              </div>
            </td>
          );
        })}
        {actionsWidth(declaration) > 0 && <ActionsCell {...props} />}
      </tr>
    </RecordContextProvider>
  );
});

/** On a closed select an arrow key picks the next option, which would approve on the way to Reject. */
function openOnArrow(event: KeyboardEvent<HTMLSelectElement>): void {
  if (!/^(Arrow|Page|Home|End)/.test(event.key) || !('showPicker' in event.currentTarget)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

function ActionsCell({ declaration, row, actions: { open, edit, setStatus } }: TableRowProps): ReactElement {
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
      <div>
        {can.approve && (
          <Select
            aria-label={`Change status: ${name}`}
            value=""
            onKeyDown={openOnArrow}
            onChange={({ target }) => target.value && setStatus(row, target.value as Decision)}
          >
            <option value="">Select</option>
            <option value="approved">Approve</option>
            <option value="rejected">Reject</option>
          </Select>
        )}
        {related.map(({ label, icon: Icon }) =>
          button(label, <Icon />, () => open({ kind: 'related', row, label })),
        )}
        {can.edit && button('Edit', <EditIcon />, () => edit(row))}
        {can.delete && button('Delete', <DeleteIcon />, () => open({ kind: 'delete', row }))}
      </div>
    </td>
  );
}
