import type { Feature } from '../../views/slots/feature.ts';
import { ExportButton, ExportListButton } from './ExportButton.tsx';
import { ImportButton, RosterButton } from './FileButtons.tsx';

export const sheets: Feature = {
  slots: { actions: [RosterButton, ImportButton, ExportListButton], export: [ExportButton] },
};
