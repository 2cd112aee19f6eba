import type { Field } from '../../fields/field.ts';
import type { Declaration } from '../../resources/declaration.ts';
import { deferred } from '../../ui/deferred.tsx';
import type { Feature } from '../../views/slots/feature.ts';
import { ExportButton, ExportListButton } from './ExportButton.tsx';
import { ImportButton, RosterButton } from './FileButtons.tsx';

/** A date in words is in one language, and import reads only ISO. So CSV has ISO wherever import will read it. */
function withImportableDates(list: Declaration): Declaration {
  const imported = list.uniqueBy && list.can.create ? list.createFields : [];
  const dates = imported.filter(({ kind }) => kind === 'date');
  if (dates.length === 0) return list;

  function inIso(field: Field): Field {
    const { input } = dates.find(({ source }) => source === field.source) ?? {};
    if (!input) return field;
    const sheetCell: Field['sheetCell'] = (row) => {
      const cell = field.sheetCell?.(row);
      return cell && typeof cell === 'object' ? { ...cell, text: input.format(row) } : input.format(row);
    };
    return { ...field, sheetCell };
  }
  return { ...list, fields: list.fields.map(inIso) };
}

const SheetPicker = deferred(async () => (await import('./SheetPicker.tsx')).SheetPicker, {
  placeholder: null,
});

export const sheets: Feature = {
  extendList: withImportableDates,
  slots: {
    actions: [RosterButton, ImportButton, ExportListButton],
    export: [ExportButton],
    sheetPicker: [SheetPicker],
  },
};
