import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tinyModel } from './tiny-model';

/** A status, or a way for a download to go wrong. */
export type HubFault = number | 'silent' | 'stall' | 'cut' | 'endless' | 'loop';

/** A model hub on loopback, where every name has the same files. Like the real one, it redirects. */
export class FakeHub {
  url = '';
  files = tinyModel();
  /** By the file's path. */
  faults: Record<string, HubFault> = {};
  requests: { path: string; authorization?: string }[] = [];

  private readonly server = createServer((request, response) => {
    this.answer(request, response);
  });

  async start(): Promise<this> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return this;
  }

  reset(): void {
    this.files = tinyModel();
    this.faults = {};
    this.requests = [];
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  private answer({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
    this.requests.push({ path: url, authorization: headers.authorization });
    const [, asked] = /\/resolve\/[^/]+\/(.+)$/.exec(url) ?? [];
    const file = asked ?? url.replace('/files/', '');
    const contents = this.files[file];
    const fault = this.faults[file];

    if (fault === 'silent') return;
    if (typeof fault === 'number') response.writeHead(fault).end();
    else if (contents === undefined) response.writeHead(404).end();
    else if (asked || fault === 'loop')
      response.writeHead(302, { location: `/files/${file}` }).end();
    else if (fault === 'endless') {
      const write = () => response.write(Buffer.alloc(65_536));
      response.on('drain', write);
      while (write());
    } else if (fault === 'stall') response.write(' ');
    else if (fault === 'cut') {
      response.writeHead(200, { 'content-length': 1000 }).write(' ', () => response.destroy());
    } else response.end(contents);
  }
}
