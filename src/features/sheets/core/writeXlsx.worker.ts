import { writeXlsx } from './writeXlsx.ts';

self.onmessage = ({ data }: MessageEvent<Parameters<typeof writeXlsx>>): void => {
  // A rejection would stay in the worker; a reported error reaches the page.
  writeXlsx(...data).then((workbook) => self.postMessage(workbook), reportError);
};
