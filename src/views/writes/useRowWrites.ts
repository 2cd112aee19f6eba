import { useQueryClient } from '@tanstack/react-query';
import { useEvent } from 'ra-core';
import { useRef } from 'react';
import { describeFailedWrite, hasStatus, isOutcomeUnknown } from '../../dataProvider/errors.ts';
import type { Decision, Row } from '../../dataProvider/records.ts';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { capitalise } from '../../ui/words.ts';
import { patchRow, reloadEverything, reloadPages } from './cache.ts';
import { useRowList } from '../list/RowListBase.tsx';

export interface RowWrites {
  /** These two report the outcome in a toast, and say whether the server agreed. */
  setStatus: (row: Row, status: Decision) => Promise<boolean>;
  remove: (row: Row) => Promise<boolean>;
  /** Adds a row, or updates `row`. Rejects on failure, so that the form can stay open. */
  save: (values: Record<string, string>, row?: Row) => Promise<void>;
}

/** The screen changes only after the server has agreed. */
export function useRowWrites(): RowWrites {
  const { declaration, selection, params, changeParams } = useRowList();
  const { name, texts, noun } = declaration;
  const api = useApi();
  const client = useQueryClient();
  const toast = useToast();
  const lastWrites = useRef(new Map<string, Promise<boolean>>());

  function applied(row: Row, changes: Partial<Row> | null): void {
    patchRow(client, name, row.id, changes);
    selection.toggle([row], false);
    void reloadPages(client, name);
  }

  function failed(error: unknown): void {
    if (isOutcomeUnknown(error) || hasStatus(error, 404)) void reloadEverything(client, name);
  }

  /** Writes to one row go out in the order asked, so that the last one asked is the one that stands. */
  function inTurn(row: Row, fallback: string, write: () => Promise<string>): Promise<boolean> {
    const turn = Promise.resolve(lastWrites.current.get(row.id)).then(async () => {
      try {
        toast.success(await write());
        return true;
      } catch (error) {
        failed(error);
        toast.error(describeFailedWrite(error, fallback));
        return false;
      }
    });
    lastWrites.current.set(row.id, turn);
    return turn;
  }

  /** The server decides where a new row goes, so its place has to be looked up. */
  async function reveal(added: Row): Promise<void> {
    const { pathname } = location;
    const { data } = await api.getAll(name);
    const isAdded = (row: Row): boolean =>
      row.id === added.id ||
      declaration.fields.every((field) => !field.input || field.text(row) === field.text(added));
    const index = data.findLastIndex(isAdded);
    if (index < 0 || location.pathname !== pathname) return;
    changeParams({
      page: Math.floor(index / params.perPage) + 1,
      filter: {},
      sort: undefined,
      only: undefined,
    });
  }

  return {
    setStatus: useEvent((row: Row, status: Decision) =>
      inTurn(row, texts.statusFailed, async () => {
        const { message } = await api.approve(name, { id: row.id, status });
        applied(row, { status });
        return (declaration.quotesStatusMessage && message) || 'Status updated';
      }),
    ),

    remove: (row) =>
      inTurn(row, texts.deleteFailed, async () => {
        await api.delete(name, { id: row.id });
        applied(row, null);
        return texts.deleted;
      }),

    async save(data, row) {
      try {
        const saved = await (row
          ? api.update(name, { id: row.id, data, previousData: row })
          : api.create(name, { data }));
        toast.success(saved.message || `${capitalise(noun.one)} ${row ? 'updated' : 'added'}`);
        if (row) return applied(row, data);
        void reloadEverything(client, name);
        // If this read fails, so does the list's own, which says so.
        reveal(saved.data).catch(() => undefined);
      } catch (error) {
        failed(error);
        throw error;
      }
    },
  };
}
