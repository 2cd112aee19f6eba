import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import {
  erasureJobId,
  type BegunErasure,
  type Erasure,
  type ErasureRequest,
} from '../../../../dataProvider/journal/people.ts';
import { useCloseWarning } from '../../../../hooks/LeaveWarning.ts';
import { useApi } from '../../../../hooks/useApi.ts';
import { translate } from '../../../../i18n/index.ts';
import { newJobKey, type Job } from '../../../../jobs/job.ts';
import { JobRun } from '../../../../jobs/JobRun.ts';
import { planOf, titleOf } from '../../../../jobs/jobTitle.ts';
import { hasTrouble } from '../../../../jobs/statusWords.ts';
import { declarationOf } from '../../../../resources/index.ts';
import type { RowWrite } from '../../../../views/writes/write.ts';
import { writerOf } from '../../../../views/writes/writerOf.ts';
import { useWriteScope } from '../../../../views/writes/WritesContext.ts';

function jobOf({ id: erasure, deletes }: BegunErasure): Job {
  const writes = deletes.flatMap(({ resource, id, name, status }): RowWrite[] => {
    const declaration = declarationOf(resource);
    // The rest of the row comes with the job's first check.
    return declaration ? [{ declaration, action: 'delete', row: { id, status }, label: name }] : [];
  });
  return {
    key: erasureJobId(erasure, newJobKey()),
    label: titleOf(writes),
    plan: planOf(writes),
    items: writes.map((write) => ({ write })),
  };
}

interface Erasing {
  /** Takes the name as it was typed. It gives null if the job was cut short. */
  erasing: UseMutationResult<Erasure | null, Error, string>;
  run: JobRun | undefined;
}

/** Begins an erasure, runs its job and finishes it. The journal remembers an unfinished one, so the browser stores nothing. */
export function useErasing(request: ErasureRequest): Erasing {
  const api = useApi();
  const client = useQueryClient();
  const writer = writerOf(useWriteScope());
  const [run, setRun] = useState<JobRun>();
  const isOpenRef = useRef(true);

  const erasing = useMutation({
    async mutationFn(typedName: string) {
      setRun(undefined);
      const { data: begun } = await api.beginErasure({ ...request, typedName });
      if (!isOpenRef.current) return null;
      const job = new JobRun(jobOf(begun), writer);
      setRun(job);
      await job.start();
      return hasTrouble(job.status) ? null : (await api.finishErasure(begun)).data;
    },
    // Any view may have shown their name.
    onSettled: () => void client.invalidateQueries(),
  });

  useEffect(() => {
    isOpenRef.current = true;
    return () => void (isOpenRef.current = false);
  }, []);
  useEffect(() => () => run?.stop(), [run]);
  useCloseWarning(erasing.isPending ? translate('jobs.logOut') : undefined);
  return { erasing, run };
}
