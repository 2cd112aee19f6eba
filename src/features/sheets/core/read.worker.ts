import { readSheets } from './readSheets.ts';
import { EncodingError, type Sheet, SheetError } from './sheet.ts';

/** An error loses its class on the way to the page, so a refusal travels as data. */
export type ReadAnswer = Sheet[] | { refusal: string; isEncoding: boolean };

const answer = (reply: ReadAnswer): void => self.postMessage(reply);

self.onmessage = ({ data }: MessageEvent<Parameters<typeof readSheets>>): void => {
  readSheets(...data).then(answer, (error) =>
    error instanceof SheetError
      ? answer({ refusal: error.message, isEncoding: error instanceof EncodingError })
      : reportError(error),
  );
};
