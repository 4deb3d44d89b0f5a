import type { Settings } from '@academy/platform';
import type { FastifyRequest } from 'fastify';

const FORWARDING_HEADER = /^(forwarded|via|x-forwarded-.*|x-real-ip|.*-(client|connecting)-ip)$/;

export const isLoopback = (host = '') =>
  /^(localhost|::1|\[::1\]|(::ffff:)?127(\.\d{1,3}){3})$/i.test(host);

/** The sandbox gives the course away, so by default it serves only the machine that it runs on. */
export function isSandboxAllowed({ headers, socket }: FastifyRequest, settings: Settings): boolean {
  if (settings.PAYMENTS === 'sandbox') return true;

  const asked = headers.host?.replace(/:\d+$/, '');
  return (
    [settings.HOST, new URL(settings.address).hostname, asked, socket.remoteAddress].every(
      isLoopback,
    ) && !Object.keys(headers).some((name) => FORWARDING_HEADER.test(name))
  );
}
