import { ApiError } from '../../dataProvider/errors.ts';
import type { Row } from '../../dataProvider/records.ts';
import { translate } from '../../i18n/index.ts';

/** A save that was held back, because someone else has changed what it would write over. */
export class SaveConflict extends ApiError {
  /** Saves over their change. Absent when the record is gone. */
  readonly saveAnyway: (() => Promise<Row>) | undefined;
  /** Their change's entry, where there is a journal. */
  readonly entryId: number | undefined;

  constructor(message: string, saveAnyway: SaveConflict['saveAnyway'], entryId?: number) {
    super('notSent', { reason: translate('writes.notSaved', { why: message }) });
    this.saveAnyway = saveAnyway;
    this.entryId = entryId;
  }
}
