import DownloadIcon from '@mui/icons-material/FileDownloadOutlined';
import { Button, type ButtonProps } from '@mui/material';
import { memo, useState, type ReactElement } from 'react';
import { messageOf } from '../../dataProvider/errors.ts';
import { useToast } from '../../hooks/useToast.ts';
import { useSingleFlight } from '../../hooks/useSingleFlight.ts';
import { PopupMenu } from '../../ui/PopupMenu.ts';
import { counted, type Noun } from '../../ui/words.ts';
import { ActionButton } from '../../ui/ActionButton.tsx';
import type { Downloaded, Format } from './download.ts';

/** `files` is handed over, because it is loaded only now. Undefined means that the admin cancelled. */
export type OnFormat = (
  format: Format,
  files: typeof import('./download.ts'),
) => Promise<Downloaded | undefined>;

const CELLS = { one: 'cell was', many: 'cells were' };

interface FormatMenuProps extends ButtonProps {
  label?: string | undefined;
  isPageAction?: boolean | undefined;
  /** With it, a toast says how many rows were exported. */
  noun?: Noun | undefined;
  onFormat: OnFormat;
}

/** A button that offers a download as CSV or Excel. */
export const FormatMenu = memo(function FormatMenu({
  label = 'Export',
  isPageAction,
  noun,
  onFormat,
  ...props
}: FormatMenuProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [isBusy, run] = useSingleFlight();
  const toast = useToast();

  async function make(format: Format): Promise<void> {
    try {
      const made = await onFormat(format, await import('./download.ts'));
      if (made && noun) toast.success(`Exported ${counted(made.rows, noun)}`);
      if (made?.cut)
        toast.error(`${counted(made.cut, CELLS)} cut to the 32,767 characters that Excel can hold`);
    } catch (error) {
      toast.error(`No file was made. ${messageOf(error)}`);
    }
  }

  const items = [
    { label: 'CSV', onChoose: () => void run(() => make('csv')) },
    { label: 'Excel (.xlsx)', onChoose: () => void run(() => make('xlsx')) },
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
        {isBusy ? 'Preparing…' : label}
      </Opener>
      {anchor && <PopupMenu anchor={anchor} items={items} onClose={() => setAnchor(undefined)} />}
    </>
  );
});
