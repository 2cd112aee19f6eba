import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { EVIDENCE_DAYS, type Receipt, type Remainder } from '../../../../dataProvider/journal/people.ts';
import { translate } from '../../../../i18n/index.ts';
import { adminName, listLabel } from '../../../../timeline/entryWords.ts';
import { formatDate, formatInstant } from '../../../../ui/dates.ts';
import { Modal, ModalActions, ModalBody } from '../../../../ui/Modal.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { saveFile } from '../../../../ui/saveFile.ts';
import { shorten } from '../../../../ui/words.ts';

export interface Section {
  title: string;
  lines: string[];
}

export function describeRemainder({ held, unreached }: Remainder): Section[] {
  const copies = held.map(({ resource, name, entryId, until }) =>
    translate(name ? 'personData.stays.copy' : 'personData.stays.unnamedCopy', {
      list: listLabel(resource),
      name: shorten(name),
      entry: entryId,
      date: formatDate(until),
    }),
  );
  const records = unreached.map(({ kind, resource, id, name, count }) =>
    translate(`personData.stays.${kind}`, { list: listLabel(resource), name: shorten(name) || id, count }),
  );
  return [
    { title: translate('personData.stays.held', { days: EVIDENCE_DAYS }), lines: copies },
    {
      title: translate('personData.stays.unreached'),
      lines: [...records, translate('personData.stays.unsigned'), translate('personData.stays.backups')],
    },
  ].filter(({ lines }) => lines.length > 0);
}

const list = { m: 0, mt: 0.5, pl: 2.5, fontSize: 'body2.fontSize', overflowWrap: 'anywhere' };

export function Sections({ sections }: { sections: Section[] }): ReactElement[] {
  return sections.map(({ title, lines }) => (
    <Box key={title} role="group" aria-label={title}>
      <Typography variant="h3">{title}</Typography>
      <Box component="ul" sx={list}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </Box>
    </Box>
  ));
}

export const erasedBy = ({ admin, at }: Receipt): string =>
  translate('personData.receipt.by', { admin: adminName(admin), date: formatInstant(at) });

interface ReceiptDialogProps {
  /** Their name or, once only the journal is left to ask, their account's id. */
  name: string;
  receipt: Receipt;
  onClose: () => void;
}

export function ReceiptDialog({ name, receipt, onClose }: ReceiptDialogProps): ReactElement {
  const title = translate('personData.receipt.title', { name });
  const gone = [
    translate('find.person.posts', { count: receipt.posts }),
    ...(receipt.accounts > 0 ? [translate('personData.erase.account')] : []),
    translate('personData.erase.traces'),
  ];
  const sections = [
    { title: translate('personData.receipt.gone'), lines: gone },
    ...describeRemainder(receipt),
  ];

  function save(): void {
    const parts = sections.map(({ title, lines }) => [title, ...lines].join('\n- '));
    const text = `${[title, erasedBy(receipt), ...parts].join('\n\n')}\n`;
    saveFile(new Blob([text], { type: 'text/plain' }), title, 'txt');
  }

  return (
    <Modal title={title} width="sm" outlivesOpener onClose={onClose}>
      <ModalBody>
        <Notice tone="green">{erasedBy(receipt)}</Notice>
        <Sections sections={sections} />
      </ModalBody>
      <ModalActions>
        <Button variant="outlined" onClick={save}>
          {translate('personData.receipt.save')}
        </Button>
        <Button autoFocus variant="contained" onClick={onClose}>
          {translate('common.close')}
        </Button>
      </ModalActions>
    </Modal>
  );
}
