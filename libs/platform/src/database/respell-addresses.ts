import { normalizeEmail } from '@academy/contracts';
import type { QueryRunner } from 'typeorm';

/** Addresses were always stored in lower case, so plain ASCII is in its normal form already. */
const MAY_DIFFER = String.raw`[^ -~]|xn--|\.$`;

/**
 * For a migration. Of the addresses that `select` gives, finds those that are not in their normal
 * form, and runs each statement with them as the table `respelt (stored, normal)`.
 */
export async function respellAddresses(runner: QueryRunner, select: string, statements: string[]) {
  const found = await runner.manager.query<{ stored: string }[]>(
    `select distinct stored from (${select}) as addresses (stored) where stored ~ $1`,
    [MAY_DIFFER],
  );
  const respelt = found
    .map(({ stored }) => ({ stored, normal: normalizeEmail(stored) }))
    .filter(({ stored, normal }) => stored !== normal);

  for (const statement of statements) {
    await runner.query(
      `with respelt as (
         select stored, normal from json_to_recordset($1) as (stored text, normal text)
       )
       ${statement}`,
      [JSON.stringify(respelt)],
    );
  }
}
