import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import type { Row } from '../../dataProvider/records.ts';
import { isIdentified, isSamePerson } from '../../fields/people.tsx';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/RowListBase.tsx';

export function SelectByAuthor({ record, onDone }: { record: Row; onDone: () => void }): ReactElement | null {
  const { declaration, selectAll } = useRowList();
  const api = useApi();
  const toast = useToast();
  const authorOf = declaration.fields.find(({ author }) => author)?.author;
  if (!declaration.hasBulkActions || !authorOf || !isIdentified(authorOf(record))) return null;

  // The whole list and not just the matching rows: a search is how one post of a wave is found.
  const select = async (): Promise<void> => {
    const reading = selectAll(async (controls) => {
      const { data } = await api.getAll(declaration.name, controls);
      return data.filter((row) => isSamePerson(authorOf(row), authorOf(record)));
    });
    onDone();
    const theirs = await reading;
    if (theirs)
      toast.success(`Found ${counted(theirs.length, declaration.noun)} by this author in the whole list`);
  };

  return <Button onClick={() => void select()}>Select all by this author</Button>;
}
