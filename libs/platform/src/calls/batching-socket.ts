import { JsonSocket } from '@nestjs/microservices';
import type { Socket } from 'node:net';

/** Sends everything from one turn of the event loop as one write, and without Nagle's delay. */
export class BatchingSocket extends JsonSocket {
  constructor(socket: Socket) {
    // Were both ends to stop reading while their writes are backed up, neither would resume.
    super(socket.setNoDelay().setKeepAlive(true, 10_000), { pauseOnBackpressure: false });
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
