const KEEP_FILE_MS = 60_000;

/** Downloads it, under the words of `title`. */
export function saveFile(content: Blob, title: string, extension: string): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${words?.join('-') ?? 'export'}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}
