import { Box, Button, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { MAX_ENTRIES, type NewEntry } from '../../../dataProvider/journal/watchlist.ts';
import { useSingleFlight } from '../../../hooks/useSingleFlight.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { Modal, ModalActions, ModalBody } from '../../../ui/Modal.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { PlainTable } from '../../../ui/PlainTable.tsx';
import { wrappingRow } from '../../../ui/styles.ts';
import { shorten } from '../../../ui/words.ts';
import type { PickedSheet } from '../../../views/slots/feature.ts';
import { Slot } from '../../../views/slots/Slot.tsx';
import { missingFrom, readEntries } from './newEntries.ts';
import { STARTER_LIST, type Topic } from './starterList.ts';
import type { WatchlistState } from './useWatchlist.ts';

interface DialogProps extends Pick<WatchlistState, 'addMany'> {
  watchlist: NewEntry[];
  onClose: () => void;
}

interface AddManyProps extends DialogProps {
  title: string;
  /** Undefined until a file has been read. */
  entries: NewEntry[] | undefined;
  /** Names the job in History. */
  label: string;
  children: ReactNode;
}

function AddMany({
  title,
  entries,
  label,
  watchlist,
  addMany,
  onClose,
  children,
}: AddManyProps): ReactElement {
  const translate = useTranslate();
  const [isBusy, run] = useSingleFlight();
  const missing = useMemo(() => missingFrom(watchlist, entries ?? []), [watchlist, entries]);
  const known = (entries?.length ?? 0) - missing.length;
  const fits = watchlist.length + missing.length <= MAX_ENTRIES;
  const add = (): void => void run(async () => (await addMany(missing, label)) && onClose());
  return (
    <Modal title={title} width="sm" onClose={onClose}>
      <ModalBody>
        {children}
        {missing.length > 0 && (
          <PlainTable
            label={translate('flags.file.toAdd')}
            header={[translate('flags.list.entry'), translate('common.urgent')]}
            rows={missing.map(({ text, isUrgent }) => [
              text,
              translate(isUrgent ? 'common.yes' : 'common.no'),
            ])}
          />
        )}
        {known > 0 && (
          <Typography color="textSecondary">{translate('flags.file.known', { count: known })}</Typography>
        )}
        {!fits && <Notice>{translate('api.journal.fullWatchlist', { limit: MAX_ENTRIES })}</Notice>}
      </ModalBody>
      <ModalActions>
        <Button onClick={onClose}>{translate('common.cancel')}</Button>
        {entries && (
          <Button variant="contained" disabled={isBusy || !fits || missing.length === 0} onClick={add}>
            {translate('flags.file.add', { count: missing.length })}
          </Button>
        )}
      </ModalActions>
    </Modal>
  );
}

const TOPICS = Object.keys(STARTER_LIST) as Topic[];

export function StarterDialog(props: DialogProps): ReactElement {
  const translate = useTranslate();
  const [topics, setTopics] = useState(TOPICS);
  const entries = useMemo(() => topics.flatMap((topic) => STARTER_LIST[topic]), [topics]);
  const choose = (topic: Topic, isOn: boolean): void =>
    setTopics(TOPICS.filter((other) => (other === topic ? isOn : topics.includes(other))));
  const title = translate('flags.starter.title');
  return (
    <AddMany title={title} label={title} entries={entries} {...props}>
      <Notice tone="yellow">{translate('flags.starter.caution')}</Notice>
      <Box sx={{ ...wrappingRow, rowGap: 0 }}>
        {TOPICS.map((topic) => (
          <FormControlLabel
            key={topic}
            label={translate(`flags.starter.${topic}`)}
            control={
              <Checkbox checked={topics.includes(topic)} onChange={(_event, isOn) => choose(topic, isOn)} />
            }
          />
        ))}
      </Box>
    </AddMany>
  );
}

export function ImportDialog(props: DialogProps): ReactElement {
  const translate = useTranslate();
  const [sheet, setSheet] = useState<PickedSheet>();
  const file = useMemo(() => sheet && readEntries(sheet.lines), [sheet]);
  const { entries, faults = [] } = file ?? {};
  const label = translate('flags.file.job', { name: sheet?.fileName ?? '' });
  return (
    <AddMany title={translate('flags.file.title')} label={label} entries={entries} {...props}>
      <Typography variant="body2" color="textSecondary">
        {translate('flags.file.needs')}
      </Typography>
      <Slot name="sheetPicker" with={{ onRead: setSheet }} />
      {faults.length > 0 && (
        <>
          <Notice tone="yellow">{translate('flags.file.faults', { count: faults.length })}</Notice>
          <PlainTable
            label={translate('flags.file.leftOut')}
            header={[translate('sheets.line'), translate('sheets.content'), translate('flags.file.why')]}
            rows={faults.map(({ line, text, why }) => [String(line), shorten(text), why])}
          />
        </>
      )}
    </AddMany>
  );
}
