import type { PrivateMessageTypes } from '@academy/contracts';
import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/**
 * Takes personal data from one service to another. An event would keep it for ever, in the log and
 * on the bus. A message waits in its sender's schema, and is deleted as it is received.
 */
@Injectable()
export class PrivateMessages {
  constructor(private readonly db: Database) {}

  /** The sender needs the `createPrivateMessages` migration. An event should tell the receiver to look. */
  async send<Type extends keyof PrivateMessageTypes>(
    type: Type,
    data: PrivateMessageTypes[Type],
  ): Promise<void> {
    await this.db.query(
      `insert into ${this.db.schema}.private_messages (type, data) values ($1, $2)`,
      [type, data],
    );
  }

  /** Takes all that wait, oldest first. If the open transaction fails, they wait again. */
  async receive<Type extends keyof PrivateMessageTypes>(
    type: Type,
  ): Promise<PrivateMessageTypes[Type][]> {
    const [sender] = type.split('.');
    const table = `${sender}.private_messages`;
    if (!(await this.db.hasTable(table))) return [];

    const rows = await this.db.query<{ data: PrivateMessageTypes[Type] }>(
      `with received as (delete from ${table} where type = $1 returning position, data)
       select data from received order by position`,
      [type],
    );
    return rows.map(({ data }) => data);
  }
}
