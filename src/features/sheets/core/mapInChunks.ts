const CHUNK_ROWS = 2_000;

/** Converts rows a chunk at a time, and lets the page paint and take input between chunks. */
export async function mapInChunks<Row, Result>(
  rows: Row[],
  convert: (chunk: Row[]) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < rows.length; start += CHUNK_ROWS) {
    if (start > 0) await new Promise((resolve) => setTimeout(resolve));
    results.push(convert(rows.slice(start, start + CHUNK_ROWS)));
  }
  return results;
}
