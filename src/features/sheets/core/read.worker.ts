import { readSheets } from './readSheets.ts';
import { type Sheet, SheetError } from './sheet.ts';

/** An error loses its class on the way to the page, so a refusal travels as data. */
export type ReadAnswer = Sheet[] | Pick<SheetError, 'key' | 'values'>;

const answer = (reply: ReadAnswer): void => self.postMessage(reply);

self.onmessage = ({ data }: MessageEvent<Parameters<typeof readSheets>>): void => {
  readSheets(...data).then(answer, (error) =>
    error instanceof SheetError ? answer({ key: error.key, values: error.values }) : reportError(error),
  );
};
