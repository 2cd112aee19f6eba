import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { IconButton } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { useTranslate } from '../../../i18n/index.ts';
import { isPost, type Entry } from '../core/entry.ts';
import { EntryItem } from '../entries/EntryItem.tsx';
import { WholeText } from '../entries/WholeText.tsx';

interface StreamEntryProps {
  entry: Entry;
  among: Entry[];
  place: number;
  onFocus: (place: number) => void;
  onDelete: (entry: Entry) => void;
}

/** Apart, so that a move of the focus does not redraw it. */
export const StreamEntry = memo(function StreamEntry(props: StreamEntryProps): ReactElement {
  const { entry, among, place, onFocus, onDelete } = props;
  const translate = useTranslate();
  const action = isPost(entry) && (
    <IconButton
      size="small"
      aria-label={translate('find.activity.deleteOne', { name: entry.declaration.nameOf(entry.row) })}
      onClick={() => onDelete(entry)}
    >
      <DeleteIcon fontSize="small" />
    </IconButton>
  );
  return (
    <EntryItem entry={entry} among={among} tabIndex={-1} onFocus={() => onFocus(place)} action={action}>
      <WholeText entry={entry} />
    </EntryItem>
  );
});
