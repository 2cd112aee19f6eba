import { useQueryClient } from '@tanstack/react-query';
import { useDataProvider, useGetList } from 'ra-core';
import { useRef, useState } from 'react';
import type { Flag, FlagChange } from '../../../dataProvider/journal/flags.ts';
import { useToast } from '../../../hooks/useToast.ts';
import { describeFailedWrite } from '../../../i18n/errors.ts';
import { translate } from '../../../i18n/index.ts';

const READ_AT_A_TIME = 100;

export interface FlagQueue {
  /** Urgent first. Undefined until they have been read. */
  flags: Flag[] | undefined;
  total: number;
  error: unknown;
  retry: () => unknown;
  /** It stays on screen whatever arrives or leaves, so that a key never lands on one that was not seen. */
  current: Flag | undefined;
  /** Its place among the flags, or -1 once someone else has dealt with it. */
  index: number;
  canUndo: boolean;
  moveTo: (flag: Flag | undefined) => void;
  /** Goes on from one whose post this admin has removed, and with it the replies. */
  leavePost: (flag: Flag) => void;
  sayFine: (flag: Flag) => void;
  undo: () => void;
}

/** A flag that was dealt with comes back if its post has changed or gone since. */
const stateOf = ({ id, version, fate }: Flag): string => `${id} ${version} ${fate}`;

export function useFlags(): FlagQueue {
  const dataProvider = useDataProvider();
  const client = useQueryClient();
  const toast = useToast();
  const [perPage, setPerPage] = useState(READ_AT_A_TIME);
  const { data, total = 0, error, refetch } = useGetList<Flag>('flags', { pagination: { page: 1, perPage } });
  const [left, setLeft] = useState<string[]>([]);
  const [fine, setFine] = useState<Flag[]>([]);
  const [shown, setShown] = useState<Flag>();
  const seen = useRef(new Set<string>());
  const lastChange = useRef<Promise<unknown>>(undefined);

  const flags = data?.filter((flag) => !left.includes(stateOf(flag)));
  if (!shown && flags?.[0]) setShown(flags[0]);
  const index = flags?.findIndex(({ id }) => id === shown?.id) ?? -1;
  const current = flags?.[index] ?? shown;
  if (flags && data?.length === perPage && total > perPage && index > flags.length - 10)
    setPerPage(perPage + READ_AT_A_TIME);

  function moveTo(flag: Flag | undefined): void {
    if (current) seen.current.add(current.id);
    setShown(flag);
  }

  function leave(isDone: (flag: Flag) => boolean): void {
    const others = flags?.filter((flag) => !isDone(flag)) ?? [];
    setLeft((all) => [...all, ...(flags ?? []).filter(isDone).map(stateOf)]);
    moveTo(
      others.find(({ id, isUrgent }) => isUrgent && !seen.current.has(id)) ?? others[index] ?? others[0],
    );
  }

  function bringBack(flag: Flag): void {
    setLeft((all) => all.filter((state) => state !== stateOf(flag)));
    setFine((all) => all.filter((other) => other !== flag));
  }

  /** In the order asked, so that an undo never overtakes what it undoes. */
  function change(flag: Flag, data: FlagChange): Promise<unknown> {
    const sent = Promise.allSettled([lastChange.current]).then(() =>
      dataProvider.update('flags', { id: flag.id, data, previousData: flag }),
    );
    lastChange.current = sent;
    return sent.finally(() => client.invalidateQueries({ queryKey: ['flags'] }));
  }

  function sayFine(flag: Flag): void {
    leave(({ id }) => id === flag.id);
    setFine((all) => [...all, flag]);
    change(flag, { isFine: true, version: flag.version }).catch((failure: unknown) => {
      bringBack(flag);
      toast.lastingError(translate('flags.notFine', { why: describeFailedWrite(failure) }));
    });
  }

  function undo(): void {
    const flag = fine.at(-1);
    if (!flag) return;
    setFine(fine.slice(0, -1));
    change(flag, { isFine: false, copy: flag.copy }).then(
      () => {
        bringBack(flag);
        setShown(flag);
      },
      (failure: unknown) => toast.error(describeFailedWrite(failure)),
    );
  }

  return {
    ...{ flags, error, current, index, moveTo, sayFine, undo },
    leavePost: ({ resource, recordId }) =>
      leave((flag) => flag.resource === resource && flag.recordId === recordId),
    total: total - (data?.length ?? 0) + (flags?.length ?? 0),
    retry: refetch,
    canUndo: fine.length > 0,
  };
}
