import type { Socket } from 'node:net';

const DRAIN_MS = 5000;

/**
 * Node closes a connection as soon as its last answer is sent. A client that is still sending what
 * was refused then gets a reset, and loses the answer. This ends only our side, and lets the rest
 * be read and dropped until the client closes, or a few seconds have passed.
 */
export function drainOnClose(socket: Socket): void {
  socket.destroySoon = () => {
    if (!socket.writable) return;
    socket.end(() => {
      const timer = setTimeout(() => socket.destroy(), DRAIN_MS).unref();
      socket.once('close', () => {
        clearTimeout(timer);
      });
    });
  };
}
