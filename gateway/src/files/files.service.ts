import { type FileRef, PIECE_BYTES, Refusal, type RequestContext } from '@academy/contracts';
import { fileWithoutComments, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { LRUCache } from 'lru-cache';
import parseRange from 'range-parser';

/** What `parseRange` returns in place of ranges. */
const UNSATISFIABLE = -1;
const MALFORMED = -2;

/** An SVG that is opened by itself is a page. It may style itself, and do nothing else. */
const SVG_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox";

interface Content {
  type: string;
  bytes: Buffer;
}

interface RequestedFile extends FileRef {
  /** A Markdown file is then served as learners get it. */
  withoutComments?: boolean;
}

/** Serves the catalogue's files, once the caller has checked the lock. An id's bytes never change. */
@Injectable()
export class FilesService {
  private readonly cache = new LRUCache<
    string,
    Content,
    { file: RequestedFile; context: RequestContext }
  >({
    maxSize: 64 * 1024 * 1024,
    sizeCalculation: ({ bytes }) => Math.max(1, bytes.length),
    // Those who ask while a file is on its way share one load, even if the cache fills meanwhile.
    fetchMethod: (_key, _stale, { context: { file, context } }) => this.load(file, context),
    ignoreFetchAbort: true,
  });

  constructor(private readonly services: ServiceClient) {}

  /** Safari plays a video only from a server that takes ranges. */
  async send(file: RequestedFile, context: RequestContext, reply: FastifyReply): Promise<Buffer> {
    const { type, bytes } = await this.read(file, context);
    const ranges = parseRange(bytes.length, reply.request.headers.range ?? '');
    if (ranges === UNSATISFIABLE) {
      reply.header('content-range', `bytes */${bytes.length}`);
      throw new Refusal(416, 'bad_range', 'The range lies outside the file.');
    }

    reply.type(type).header('accept-ranges', 'bytes');
    if (type === 'image/svg+xml') reply.header('content-security-policy', SVG_POLICY);
    const only =
      ranges !== MALFORMED && ranges.type === 'bytes' && ranges.length === 1 && ranges[0];
    if (!only) return bytes;

    reply.code(206).header('content-range', `bytes ${only.start}-${only.end}/${bytes.length}`);
    return bytes.subarray(only.start, only.end + 1);
  }

  /** For a file that is passed on, and need not be held whole. */
  async *readPieces(file: FileRef, context: RequestContext): AsyncGenerator<Content> {
    for (let offset = 0; ; offset += PIECE_BYTES) {
      const { type, size, base64 } = await this.services.call('catalogue.file', context, {
        ...file,
        offset,
      });
      yield { type, bytes: Buffer.from(base64, 'base64') };
      if (offset + PIECE_BYTES >= size) return;
    }
  }

  private read(file: RequestedFile, context: RequestContext): Promise<Content> {
    const key = `${file.owner} ${file.fileId} ${file.withoutComments}`;
    return this.cache.forceFetch(key, { context: { file, context } });
  }

  private async load(
    { withoutComments, ...file }: RequestedFile,
    context: RequestContext,
  ): Promise<Content> {
    const pieces: Content[] = [];
    for await (const piece of this.readPieces(file, context)) pieces.push(piece);
    const type = pieces[0]?.type ?? '';
    const bytes = Buffer.concat(pieces.map((piece) => piece.bytes));
    const isCleaned = withoutComments && type.startsWith('text/markdown');
    return { type, bytes: isCleaned ? await fileWithoutComments(bytes) : bytes };
  }
}
