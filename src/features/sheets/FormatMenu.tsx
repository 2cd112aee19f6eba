import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { memo, useState, type ReactElement } from 'react';
import { useToast } from '../../hooks/useToast.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { messageKey, useTranslate } from '../../i18n/index.ts';
import { messageOf } from '../../i18n/errors.ts';
import { PopupMenu } from '../../ui/PopupMenu.ts';
import { counted, type Noun } from '../../ui/words.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import type { Downloaded, Format } from './download.ts';

/** `files` is handed over, because it is loaded only now. Undefined means that the admin cancelled. */
export type OnFormat = (
  format: Format,
  files: typeof import('./download.ts'),
) => Promise<Downloaded | undefined>;

interface FormatMenuProps extends ButtonProps {
  label?: string | undefined;
  isPageAction?: boolean | undefined;
  /** With it, a toast says how many rows were exported. */
  noun?: Noun | undefined;
  onFormat: OnFormat;
}

/** A button that offers a download as CSV or Excel. */
export const FormatMenu = memo(function FormatMenu({
  label = messageKey('sheets.export.button'),
  isPageAction,
  noun,
  onFormat,
  ...props
}: FormatMenuProps): ReactElement {
  const translate = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isBusy, run] = useSingleFlight();
  const toast = useToast();

  async function make(format: Format): Promise<void> {
    try {
      const made = await onFormat(format, await import('./download.ts'));
      if (made && noun) toast.success(translate('sheets.export.done', { rows: counted(made.rows, noun) }));
      if (made?.cut) toast.error(translate('sheets.export.cut', { count: made.cut }));
    } catch (error) {
      toast.error(translate('sheets.export.failed', { reason: messageOf(error) }));
    }
  }

  const items = [
    { label: translate('sheets.export.csv'), onChoose: () => void run(() => make('csv')) },
    { label: translate('sheets.export.xlsx'), onChoose: () => void run(() => make('xlsx')) },
  ];
  const Opener = isPageAction ? ActionButton : Button;
  return (
    <>
      <Opener
        startIcon={<DownloadIcon />}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        aria-disabled={isBusy}
        onClick={(event) => isBusy || setAnchor(event.currentTarget)}
        {...props}
      >
        {isBusy ? translate('sheets.export.preparing') : translate.declared(label)}
      </Opener>
      {anchor && <PopupMenu anchor={anchor} items={items} onClose={() => setAnchor(undefined)} />}
    </>
  );
});
