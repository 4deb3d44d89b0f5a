import { JsonSocket } from '@nestjs/microservices';
import type { Socket } from 'node:net';

/** A longer packet closes the socket that all calls share, so it is above the largest body. */
const MAX_PACKET_CHARACTERS = 128 * 1024 * 1024;

/** Sends everything from one turn of the event loop as one write, and without Nagle's delay. */
export class BatchingSocket extends JsonSocket {
  constructor(socket: Socket) {
    // Were both ends to stop reading while their writes are backed up, neither would resume.
    super(socket.setNoDelay().setKeepAlive(true, 10_000), {
      pauseOnBackpressure: false,
      maxBufferSize: MAX_PACKET_CHARACTERS,
    });
  }

  override sendMessage(...message: Parameters<JsonSocket['sendMessage']>): void {
    if (this.socket.writableCorked === 0) {
      this.socket.cork();
      setImmediate(() => {
        this.socket.uncork();
      });
    }
    super.sendMessage(...message);
  }
}
