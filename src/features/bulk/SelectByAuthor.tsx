import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { messageOf } from '../../dataProvider/errors.ts';
import type { Row } from '../../dataProvider/records.ts';
import { isIdentified, isSamePerson } from '../../fields/people.tsx';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';
import { ReadProgress } from '../../views/reads/ReadProgress.tsx';
import { useLongRead } from '../../views/reads/useLongRead.ts';

export function SelectByAuthor({ record, onDone }: { record: Row; onDone: () => void }): ReactElement | null {
  const { declaration, selection } = useRowList();
  const api = useApi();
  const toast = useToast();
  const { progress, run, cancel } = useLongRead();
  const authorOf = declaration.fields.find(({ author }) => author)?.author;
  if (!declaration.hasBulkActions || !authorOf || !isIdentified(authorOf(record))) return null;

  // The whole list and not just the matching rows: a search is how one post of a wave is found.
  const select = async (): Promise<void> => {
    try {
      const all = await run((controls) => api.getAll(declaration.name, controls));
      if (!all) return;
      const theirs = all.data.filter((row) => isSamePerson(authorOf(row), authorOf(record)));
      selection.replace(theirs);
      toast.success(`Found ${counted(theirs.length, declaration.noun)} by this author in the whole list`);
      onDone();
    } catch (error) {
      toast.error(messageOf(error));
    }
  };

  if (progress) return <ReadProgress progress={progress} onCancel={cancel} />;
  return <Button onClick={() => void select()}>Select all by this author</Button>;
}
