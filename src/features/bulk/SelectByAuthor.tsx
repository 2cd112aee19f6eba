import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { isIdentified, isSamePerson } from '../../fields/people.tsx';
import { useApi } from '../../hooks/useApi.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useTranslate } from '../../i18n/index.ts';
import { counted } from '../../ui/words.ts';
import { useRowList } from '../../views/list/rowList.ts';
import { useOpenResult } from '../../views/record/results.ts';
import type { SlotProps } from '../../views/slots/feature.ts';

export function SelectByAuthor({
  record,
  onDone,
  onShowList,
}: SlotProps['drawerActions']): ReactElement | null {
  const { declaration, selectAll } = useRowList();
  const api = useApi();
  const toast = useToast();
  const translate = useTranslate();
  const opened = useOpenResult();
  const authorOf = declaration.fields.find(({ author }) => author)?.author;
  if (!declaration.hasBulkActions || !authorOf) return null;
  const author = opened?.result.reply?.createdBy ?? authorOf(record);
  if (!isIdentified(author)) return null;

  // The whole list and not just the matching rows: a search is how one post of a wave is found.
  const select = async (): Promise<void> => {
    if (opened?.results.selectByAuthor) {
      opened.results.selectByAuthor(opened.result);
      return onDone();
    }
    const reading = selectAll(async (controls) => {
      const { data } = await api.getAll(declaration.name, controls);
      return data.filter((row) => isSamePerson(authorOf(row), author));
    });
    onShowList();
    const theirs = await reading;
    if (theirs)
      toast.success(translate('record.foundByAuthor', { rows: counted(theirs.length, declaration.noun) }));
  };

  return <Button onClick={() => void select()}>{translate('record.selectByAuthor')}</Button>;
}
