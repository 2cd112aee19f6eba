import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import { IconButton } from '@mui/material';
import { memo, type ReactElement } from 'react';
import { isPost, type Entry } from '../core/entry.ts';
import { EntryItem } from '../entries/EntryItem.tsx';
import { WholeText } from '../entries/WholeText.tsx';

interface StreamEntryProps {
  entry: Entry;
  place: number;
  onFocus: (place: number) => void;
  onDelete: (entry: Entry) => void;
}

/** Apart, so that neither a page that arrives nor a move of the focus redraws it. */
export const StreamEntry = memo(function StreamEntry(props: StreamEntryProps): ReactElement {
  const { entry, place, onFocus, onDelete } = props;
  const action = isPost(entry) && (
    <IconButton
      size="small"
      aria-label={`Delete ${entry.declaration.nameOf(entry.row)}`}
      onClick={() => onDelete(entry)}
    >
      <DeleteIcon fontSize="small" />
    </IconButton>
  );
  return (
    <EntryItem entry={entry} tabIndex={-1} onFocus={() => onFocus(place)} action={action}>
      <WholeText entry={entry} />
    </EntryItem>
  );
});
