import type { ReactElement, ReactNode } from 'react';
import { useTranslate } from '../i18n/index.ts';
import './PlainTable.css';

interface PlainTableProps {
  label: string;
  header: string[];
  rows: ReactNode[][];
  /** Drawing tens of thousands of rows would freeze the page. */
  limit?: number;
}

const isSentence = (cell: ReactNode): boolean => typeof cell === 'string' && cell.length > 40;

/** A read-only table for dialogs, which scrolls by itself. */
export function PlainTable({ label, header, rows, limit = 1000 }: PlainTableProps): ReactElement {
  const translate = useTranslate();
  return (
    <div className="PlainTable" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.map((name, column) => (
              <th key={column} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, limit).map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, column) => (
                <td key={column} className={isSentence(cell) ? 'sentence' : undefined}>
                  <div dir="auto">{cell}</div>
                </td>
              ))}
            </tr>
          ))}
          {rows.length > limit && (
            <tr>
              <td colSpan={header.length}>{translate('shell.moreRows', { count: rows.length - limit })}</td>
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
