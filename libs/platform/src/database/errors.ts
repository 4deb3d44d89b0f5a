interface DatabaseError {
  code?: unknown;
  constraint?: string;
  message?: string;
}

/** SQLSTATE classes: connection, deadlock, resources, shutdown, I/O; a standby; an idle time-out. */
const PASSING_STATES = /^(08|40|53|57|58|25006|25P03)/;
const NETWORK_CODES = /^E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_AGAIN)/;

/** `pg` and TypeORM give these no code. */
const LOST_CONNECTION =
  /Connection terminated|connection error|is not queryable|timeout exceeded when trying to connect|Query runner already released/;

/** Whether the database, rather than the work asked of it, is at fault. */
export function isOutage(error: unknown): boolean {
  const { code, message = '' } = (error ?? {}) as DatabaseError;
  if (typeof code === 'string') return PASSING_STATES.test(code) || NETWORK_CODES.test(code);
  return LOST_CONNECTION.test(message);
}

/** Whether PostgreSQL, or PgBouncer, which has one code for everything, refused one connection more. */
export function isOutOfConnections(error: unknown): boolean {
  const { code, message = '' } = (error ?? {}) as DatabaseError;
  return code === '53300' || message.includes('no more connections allowed');
}

/** Whether the database, or Node itself, found no room to write. */
export function isDiskFull(error: unknown): boolean {
  const { code } = (error ?? {}) as DatabaseError;
  return typeof code === 'string' && ['53100', 'ENOSPC', 'EDQUOT', 'EFBIG'].includes(code);
}

/** Whether a statement gave up waiting for a lock, or was ended to break a deadlock. */
export function isLockConflict(error: unknown): boolean {
  const { code } = (error ?? {}) as DatabaseError;
  return code === '55P03' || code === '40P01';
}

export function violates(error: unknown, constraint: string): boolean {
  return (error as DatabaseError | undefined)?.constraint === constraint;
}
