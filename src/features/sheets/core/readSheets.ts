import { readCsv } from './readCsv.ts';
import { readXlsx } from './readXlsx.ts';
import { MAX_BYTES, type Sheet, SheetError } from './sheet.ts';

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** The container of an old .xls, and also of an .xlsx that has a password. */
const OLE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

/** Reads a CSV file or an Excel workbook as text, as it was typed. Empty lines and sheets are left out. */
export async function readSheets(file: File, encoding = 'UTF-8'): Promise<Sheet[]> {
  if (file.size > MAX_BYTES) {
    throw new SheetError('sheets.faults.bytes', { max: MAX_BYTES / 2 ** 20 });
  }
  const all = file.size > 0 ? await readByFormat(file, encoding) : [];
  const sheets = all.filter(({ lines }) => lines.length > 0);
  if (sheets.length === 0) throw new SheetError('sheets.faults.empty');
  return sheets;
}

async function readByFormat(file: File, encoding: string): Promise<Sheet[]> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const startsWith = (signature: number[]): boolean => signature.every((byte, at) => bytes[at] === byte);

  if (startsWith(OLE_SIGNATURE))
    throw new SheetError(isEncrypted(bytes) ? 'sheets.faults.password' : 'sheets.faults.oldFormat');
  if (startsWith(ZIP_SIGNATURE) || /\.xlsx$/i.test(file.name)) return readXlsx(bytes);
  if (/\.xls$/i.test(file.name)) throw new SheetError('sheets.faults.oldFormat');
  return [{ name: file.name, lines: readCsv(bytes, encoding) }];
}

function isEncrypted(container: Uint8Array): boolean {
  return new TextDecoder('utf-16le').decode(container).includes('EncryptedPackage');
}
