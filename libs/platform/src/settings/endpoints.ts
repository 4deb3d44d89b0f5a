import type { Endpoint } from '../listen';

/** Reads `host:port,[::1]:port`. Anything else gives an empty list. */
export function parseEndpoints(list: string): Endpoint[] {
  const endpoints = list.split(',').map((entry) => {
    const [, name, ipv6, port] = /^(?:([\w.-]+)|\[([\da-f:]+)\]):(\d+)$/i.exec(entry.trim()) ?? [];
    return { host: name ?? ipv6 ?? '', port: Number(port) };
  });
  return endpoints.every(({ port }) => port >= 1 && port <= 65_535) ? endpoints : [];
}
