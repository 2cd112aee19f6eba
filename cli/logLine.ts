const waiting: string[] = [];

function flush(): void {
  if (waiting.length > 0) console.log(waiting.splice(0).join('\n'));
}
process.on('exit', flush);

/** Writing to standard output holds up the server, so the lines of one turn of the event loop go out together. */
export function logLine(line: string): void {
  if (waiting.push(line) === 1) setImmediate(flush);
}
