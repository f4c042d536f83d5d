import { createReadStream } from 'node:fs';

const LINE_FEED = 0x0a;
const CHUNK_BYTES = 256 * 1024;

/**
 * The lines of a file, with undefined for each that is longer than `maxBytes`. Node's `readline`
 * would hold such a line whole.
 */
export async function* readLines(
  path: string,
  maxBytes: number,
): AsyncGenerator<string | undefined> {
  let pieces: Buffer[] = [];
  let bytes = 0;
  const add = (piece: Buffer): void => {
    bytes += piece.length;
    if (bytes <= maxBytes) pieces.push(piece);
  };
  const finish = (): string | undefined => {
    const line = bytes <= maxBytes ? Buffer.concat(pieces).toString() : undefined;
    [pieces, bytes] = [[], 0];
    return line;
  };

  const chunks = createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) {
      add(chunk.subarray(start, end));
      yield finish();
    }
    add(chunk.subarray(start));
  }
  if (bytes > 0) yield finish();
}
