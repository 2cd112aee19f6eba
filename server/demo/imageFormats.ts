/** The pictures that may be uploaded, each with a test that the file reaches its end. No SVG, which can carry a script. */
export const IMAGE_FORMATS: Partial<Record<string, (file: Buffer) => boolean>> = {
  png: isWholePng,
  apng: isWholePng,
  jpg: isWholeJpeg,
  gif: (file) => file.subarray(-2).equals(Buffer.of(0x00, 0x3b)),
  webp: (file) => file.length >= file.readUInt32LE(4) + 8,
  avif: isWholeAvif,
  bmp: (file) => file.length >= 26 && file.length >= file.readUInt32LE(2),
};

/** Chunks of a length, a type, data and a checksum, up to `IEND`. */
function isWholePng(file: Buffer): boolean {
  for (let at = 8; at + 12 <= file.length; at += file.readUInt32BE(at) + 12) {
    if (file.toString('latin1', at + 4, at + 8) === 'IEND') return true;
  }
  return false;
}

/** The segments before the scan are stepped over, since one may hold a thumbnail with an end mark of its own. */
function isWholeJpeg(file: Buffer): boolean {
  const START_OF_SCAN = 0xffda;
  const FILL = 0xffff;
  let at = 2;
  while (at + 4 <= file.length) {
    const marker = file.readUInt16BE(at);
    if (marker === START_OF_SCAN) return file.includes(Buffer.of(0xff, 0xd9), at);
    at += marker === FILL ? 1 : file.readUInt16BE(at + 2) + 2;
  }
  return false;
}

/** Boxes of a size and a type, up to the picture's own. Sizes 0 and 1 stand for "the rest" and "64 bits follow". */
function isWholeAvif(file: Buffer): boolean {
  let at = 0;
  while (at + 16 <= file.length) {
    const shortSize = file.readUInt32BE(at);
    const size = shortSize === 1 ? Number(file.readBigUInt64BE(at + 8)) : shortSize;
    if (file.toString('latin1', at + 4, at + 8) === 'mdat') return at + size <= file.length;
    at += Math.max(size, 8);
  }
  return false;
}
