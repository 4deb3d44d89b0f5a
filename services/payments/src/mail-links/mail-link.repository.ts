import { Database, hashOfToken, MailLinks, newToken } from '@academy/platform';
import { Injectable } from '@nestjs/common';

const RENEW = `
  with claims as (
    update payments.order_details set claim_hash = $2 from payments.orders
    where claim_hash = $1 and id = order_id and buyer_id is null and status = 'paid'
    returning order_id
  ), invitations as (
    update payments.invitations set token_hash = $2 where token_hash = $1 returning order_id
  )
  select order_id from claims union all select order_id from invitations`;

/** The mailed links that claim an order or take a seat. They last until they are used. */
@Injectable()
export class MailLinkRepository extends MailLinks {
  constructor(private readonly db: Database) {
    super();
  }

  override async renew(tokenHash: string): Promise<string | undefined> {
    const token = newToken();
    const renewed = await this.db.query(RENEW, [tokenHash, hashOfToken(token)]);
    return renewed.length > 0 ? token : undefined;
  }
}
