import { createHash } from 'node:crypto';
import type { ClientBase } from 'pg';

// A pooler such as PgBouncer lends a server session for one transaction at a time. Whatever a
// connection leaves in the session, a setting or a prepared statement, then meets other clients.

/** A replica that freezes, or is cut off, must not keep its learners' locks. */
export const IDLE_IN_TRANSACTION_MS = 15_000;

const withOwnSession = new WeakSet<ClientBase>();
const statementNames = new Map<string, string>();

/** Declares that this connection keeps one server session for life. No other is trusted to. */
export function markOwnSession(client: ClientBase): void {
  withOwnSession.add(client);
}

export const hasOwnSession = (client: ClientBase) => withOwnSession.has(client);

/**
 * The name under which the connection may keep this statement prepared, if it may. It is a hash of
 * the text, so that no two processes can ever mean different statements by one name.
 */
export function statementName(client: ClientBase, text: string): string | undefined {
  if (!hasOwnSession(client)) return undefined;
  let name = statementNames.get(text);
  if (!name) {
    name = createHash('sha256').update(text).digest('base64url').slice(0, 22);
    statementNames.set(text, name);
  }
  return name;
}

/** Call it as a transaction begins. A connection with its own session has the limit already. */
export async function limitIdleTime(client: ClientBase): Promise<void> {
  if (hasOwnSession(client)) return;
  await client.query(`set local idle_in_transaction_session_timeout = ${IDLE_IN_TRANSACTION_MS}`);
}

/** The statements that free one transaction from the time limits that hosts give their users. */
export async function liftTimeLimitsSql(client: ClientBase): Promise<string> {
  // The last is new in PostgreSQL 17.
  const { rows } = await client.query<{ name: string }>(
    `select name from pg_settings
     where name in ('statement_timeout', 'lock_timeout', 'transaction_timeout')`,
  );
  return rows.map(({ name }) => `set local ${name} = 0`).join('; ');
}
