import { Redis, type RedisOptions } from 'ioredis';
import { isIP } from 'node:net';
import { isUnknownAuthority, readCertificates } from '../settings/certificates';

export interface RedisServer {
  url: string;
  /** The setting `REDIS_CA_FILE`. */
  ca?: string;
}

type HostingOptions = Pick<RedisOptions, 'tls' | 'enableReadyCheck' | 'reconnectOnError'>;

/** The options that a hosted Redis needs, beside its address. */
export function redisOptions({ url, ca }: RedisServer): HostingOptions {
  return {
    tls: ca || url.startsWith('rediss:') ? tlsOptions(new URL(url), ca) : undefined,
    // The check uses INFO, which hosts and access lists often forbid.
    enableReadyCheck: false,
    // After a failover the old primary stays connected, as a replica. Its name leads to the new one.
    reconnectOnError: ({ message }) => message.startsWith('READONLY'),
  };
}

function tlsOptions({ hostname }: URL, ca?: string): RedisOptions['tls'] {
  return {
    ca: ca && readCertificates('REDIS_CA_FILE', ca),
    // ioredis sends no name by itself, and hosts with many customers at one address choose by it.
    servername: isIP(hostname) || hostname.startsWith('[') ? undefined : hostname,
  };
}

/** A command that the user may not run, that the host has removed, or that has no room to work. */
const REFUSED = /^(NOPERM|NOAUTH|OOM|MOVED|READONLY|ERR unknown command|ERR The user executing)/;

/** ioredis sends these as it connects, and does without them. */
const OPTIONAL_COMMANDS = ['hello', 'client'];

/** Emits `refusal` for each refused command, since its callers carry on without Redis in silence. */
export class RedisClient extends Redis {
  override sendCommand(...args: Parameters<Redis['sendCommand']>): unknown {
    const [{ name, promise }] = args;
    promise.catch((error: unknown) => {
      if (!OPTIONAL_COMMANDS.includes(name) && REFUSED.test((error as Error).message)) {
        this.emit('refusal', error, name);
      }
    });
    return super.sendCommand(...args);
  }
}

/** What an operator can do about this failure, if that is known. */
export function adviceOnRedis(error: unknown, prefix: string): string | undefined {
  if (isUnknownAuthority(error)) {
    return "Set REDIS_CA_FILE to the CA certificate that Redis's host offers for download.";
  }
  const { message } = error as Error;
  if (message.startsWith('MOVED')) return 'Use a Redis that is not in cluster mode.';
  if (message.startsWith('READONLY')) return 'Point REDIS_URL at the primary.';
  if (message.startsWith('OOM')) return 'Give Redis more memory, or let it evict keys.';
  if (message.startsWith('NOAUTH') || !REFUSED.test(message)) return undefined;
  return `Give the user in REDIS_URL these rights: ~${prefix}:* &${prefix}:* +ping +publish +subscribe +eval +evalsha +set +incrby +pttl +expire`;
}
