import RemoveIcon from '@mui/icons-material/DeleteOutlined';
import {
  Box,
  Button,
  Checkbox,
  IconButton,
  Table,
  TableBody,
  TableCell,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import { useState, type ReactElement } from 'react';
import type { WatchlistEntry } from '../../../dataProvider/journal/watchlist.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { messageKey, translate, useTranslate } from '../../../i18n/index.ts';
import { foldText } from '../../../text/foldText.ts';
import { Input } from '../../../ui/controls.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { LoadError } from '../../../ui/Notice.tsx';
import { ON_A_PHONE, visuallyHidden, wrappingRow } from '../../../ui/styles.ts';
import { ExportSlot } from '../../../views/slots/ExportSlot.tsx';
import type { ExportProps } from '../../../views/slots/feature.ts';
import { Section } from '../Section.tsx';
import { AddForm } from './AddForm.tsx';
import { ImportDialog, StarterDialog } from './addManyDialogs.tsx';
import { useWatchlist, type WatchlistState } from './useWatchlist.ts';

const SHOWN_AT_A_TIME = 25;

/** Import reads the first two. */
const COLUMNS: ExportProps<WatchlistEntry>['fields'] = [
  { label: messageKey('flags.list.watchFor'), text: ({ text }) => text },
  { label: messageKey('common.urgent'), text: ({ isUrgent }) => (isUrgent ? 'yes' : 'no') },
  { label: messageKey('flags.list.kind'), text: ({ kind }) => translate(`flags.kinds.${kind}`) },
  { label: messageKey('flags.list.addedBy'), text: ({ addedBy }) => addedBy },
];

export function WatchlistSection(): ReactElement {
  const translate = useTranslate();
  const watchlist = useWatchlist();
  const { entries, error } = watchlist;
  const [dialog, setDialog] = useState<'starter' | 'import'>();
  const Dialog = dialog && { starter: StarterDialog, import: ImportDialog }[dialog];
  const actions = entries && (
    <>
      <Button size="small" variant="outlined" onClick={() => setDialog('starter')}>
        {translate('flags.starter.add')}
      </Button>
      <Button size="small" variant="outlined" onClick={() => setDialog('import')}>
        {translate('sheets.import.button')}
      </Button>
      {entries.length > 0 && (
        <ExportSlot isPageAction title={messageKey('flags.list.title')} fields={COLUMNS} rows={entries} />
      )}
    </>
  );
  return (
    <Section title={translate('flags.list.title')} actions={actions}>
      <Typography color="textSecondary">{translate('flags.list.about')}</Typography>
      <AddForm add={watchlist.add} />
      {Boolean(error) && (
        <LoadError what={translate('flags.list.it')} error={error} onRetry={watchlist.retry} />
      )}
      {entries?.length === 0 && (
        <Typography color="textSecondary">{translate('flags.list.empty')}</Typography>
      )}
      {entries && entries.length > 0 && <Entries {...watchlist} />}
      {Dialog && entries && (
        <Dialog watchlist={entries} addMany={watchlist.addMany} onClose={() => setDialog(undefined)} />
      )}
    </Section>
  );
}

function Entries({ entries = [], setUrgent, remove }: WatchlistState): ReactElement {
  const translate = useTranslate();
  const [search, setSearch] = useState('');
  const [shown, setShown] = useState(SHOWN_AT_A_TIME);
  const [removing, setRemoving] = useState<WatchlistEntry>();
  const wanted = foldText(search).trim();
  const found = wanted ? entries.filter(({ text }) => foldText(text).includes(wanted)) : entries;
  const wide = { [ON_A_PHONE]: { display: 'none' } };
  return (
    <>
      <Box sx={{ ...wrappingRow, justifyContent: 'space-between' }}>
        <Typography variant="h3" aria-live="polite">
          {translate('flags.list.count', { count: found.length })}
        </Typography>
        {(entries.length > SHOWN_AT_A_TIME || search) && (
          <Input
            type="search"
            aria-label={translate('flags.list.find')}
            placeholder={translate('flags.list.find')}
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
        )}
      </Box>
      <Table
        size="small"
        aria-label={translate('flags.list.entries')}
        sx={{
          'td, th': { px: 1, py: 0.25, borderColor: 'divider' },
          th: { color: 'text.secondary', fontWeight: 'bold' },
        }}
      >
        <TableHead>
          <TableRow>
            <TableCell>{translate('flags.list.entry')}</TableCell>
            <TableCell sx={wide}>{translate('flags.list.kind')}</TableCell>
            <TableCell sx={wide}>{translate('flags.list.addedBy')}</TableCell>
            <TableCell align="center">{translate('common.urgent')}</TableCell>
            <TableCell>
              <span style={visuallyHidden}>{translate('flags.list.remove')}</span>
            </TableCell>
          </TableRow>
        </TableHead>
        <TableBody>
          {found.slice(0, shown).map((entry) => (
            <TableRow key={entry.id}>
              <TableCell sx={{ overflowWrap: 'anywhere', fontWeight: 'medium' }}>
                <bdi>{entry.text}</bdi>
              </TableCell>
              <TableCell sx={wide}>{translate(`flags.kinds.${entry.kind}`)}</TableCell>
              <TableCell sx={wide}>
                <bdi>{entry.addedBy}</bdi> · {formatDate(entry.addedAt)}
              </TableCell>
              <TableCell align="center">
                <Checkbox
                  size="small"
                  checked={entry.isUrgent}
                  onChange={(_event, isOn) => void setUrgent(entry, isOn)}
                  slotProps={{
                    input: { 'aria-label': translate('flags.list.isUrgent', { text: entry.text }) },
                  }}
                />
              </TableCell>
              <TableCell align="right">
                <IconButton
                  aria-label={translate('flags.list.removeOne', { text: entry.text })}
                  onClick={() => setRemoving(entry)}
                >
                  <RemoveIcon fontSize="small" />
                </IconButton>
              </TableCell>
            </TableRow>
          ))}
        </TableBody>
      </Table>
      {shown < found.length && (
        <Button size="small" onClick={() => setShown(shown + 4 * SHOWN_AT_A_TIME)}>
          {translate('find.showMore')}
        </Button>
      )}
      {removing && <RemoveDialog entry={removing} remove={remove} onClose={() => setRemoving(undefined)} />}
    </>
  );
}

type RemoveDialogProps = Pick<WatchlistState, 'remove'> & { entry: WatchlistEntry; onClose: () => void };

/** It asks, because the flags of posts that have gone cannot be made again. */
function RemoveDialog({ entry, remove, onClose }: RemoveDialogProps): ReactElement {
  const translate = useTranslate();
  const [isBusy, run] = useSingleFlight();
  return (
    <Modal title={translate('flags.list.removeOne', { text: entry.text })} onClose={onClose}>
      <ModalBody>
        <Typography>{translate('flags.list.removeWarning')}</Typography>
      </ModalBody>
      <ModalActions>
        <Button autoFocus onClick={onClose}>
          {translate('common.cancel')}
        </Button>
        <Button
          variant="contained"
          color="error"
          disabled={isBusy}
          onClick={() => void run(() => remove(entry).then(onClose))}
        >
          {translate('flags.list.remove')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
