import type { LiveNotice } from '@academy/contracts';
import { type Audience, NoticeChannel } from '@academy/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ServerResponse } from 'node:http';
import { HEARTBEAT_MS, sendEvent, sendHeartbeat, writeToStream } from '../http/event-stream';

const MAX_STREAMS_PER_USER = 20;

/** The server-sent event streams of the pages that are open now. */
@Injectable()
export class LiveService implements OnModuleDestroy {
  private readonly byUser = new Map<string, Set<ServerResponse>>();
  private readonly heartbeat = setInterval(() => {
    for (const stream of this.listStreams(null)) sendHeartbeat(stream);
  }, HEARTBEAT_MS).unref();

  constructor(notices: NoticeChannel) {
    notices.listen((audience, notice) => {
      this.send(audience, notice);
    });
    // A page reads everything again when it reconnects.
    notices.onReconnect(() => {
      for (const stream of this.listStreams(null)) stream.end();
    });
  }

  subscribe(userId: string, stream: ServerResponse): void {
    // It may have gone while its sign-in was being checked, and would then never say so.
    if (stream.destroyed) return;

    const streams = this.byUser.get(userId) ?? new Set();
    this.byUser.set(userId, streams.add(stream));
    stream.once('close', () => {
      streams.delete(stream);
      if (streams.size === 0) this.byUser.delete(userId);
    });

    for (const oldest of [...streams].slice(0, -MAX_STREAMS_PER_USER)) oldest.end();
    writeToStream(stream, 'retry: 2000\n\n');
  }

  onModuleDestroy(): void {
    clearInterval(this.heartbeat);
    for (const stream of this.listStreams(null)) stream.end();
  }

  private send(audience: Audience, notice: LiveNotice): void {
    for (const stream of this.listStreams(audience)) {
      sendEvent(stream, notice);
      // The sign-in may have ended. Connecting again checks it.
      if (notice.type === 'account') stream.end();
    }
  }

  private listStreams(audience: Audience): ServerResponse[] {
    if (audience) return [...(this.byUser.get(audience) ?? [])];
    return [...this.byUser.values()].flatMap((streams) => [...streams]);
  }
}
