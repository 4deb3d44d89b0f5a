import { once } from 'node:events';
import type { Server } from 'node:net';
import { OperatorError } from './operator-error';

export interface Endpoint {
  host: string;
  port: number;
}

/** `setting` names the port, for the message when it cannot be had. */
export async function listen(server: Server, endpoint: Endpoint, setting: string): Promise<void> {
  await once(server.listen(endpoint), 'listening').catch((error: unknown) => {
    throw cannotListen(error, endpoint, setting);
  });
}

export function cannotListen(error: unknown, { host, port }: Endpoint, setting: string): Error {
  const { code } = error as NodeJS.ErrnoException;
  return new OperatorError(
    code === 'EADDRINUSE'
      ? `Port ${port} is already in use. Stop what is using it, or set another ${setting}.`
      : `Cannot listen on ${host}, port ${port} (${code}). Check ${setting} and its host.`,
  );
}
