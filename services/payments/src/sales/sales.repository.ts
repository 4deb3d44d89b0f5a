import { invalid, normalEmail, withNormalEmails, type OrderSearch } from '@academy/contracts';
import { addDays, endOfDay, foldedSql, searchPattern } from '@academy/platform';

/** As `receiptNumberOf` writes it. */
const RECEIPT = `case mode when 'live' then '' else mode || '-' end
  || lpad(receipt_number::text, greatest(6, length(receipt_number::text)), '0')`;

/** The books date a sale by its payment, in UTC, as its receipt does. */
const DATE = "coalesce((state->>'paidAt')::timestamptz, placed_at)";

/** Ids are matched from their start, or a few digits of a receipt's number would find most of them. */
const FOUND = `concat_ws(E'\\n', ${foldedSql('email')}, ${foldedSql('company')}, vat_number, coupon_code, ${RECEIPT}) ~ $9
  or (length($6) >= 8 and (starts_with(id::text, lower($6)) or starts_with(payment_id, $6)))`;

/** A condition over `ORDERS`, given `valuesOf`. */
export const FILTER = `($1::text is null or status = $1) and ($2::text is null or email = $2)
  and ($3::uuid is null or buyer_id = $3)
  and ($4::boolean is null or (status = 'paid' and buyer_id is null and state->>'refundCause' is null) = $4)
  and ($5::uuid is null or buyer_id = $5
    or state->'holders' @> jsonb_build_array(jsonb_build_object('userId', $5)))
  and ($6::text is null or ${FOUND})
  and ($7::timestamptz is null or ${DATE} >= $7) and ($8::timestamptz is null or ${DATE} < $8)`;

export const PAGE = 'limit $10 offset $11';

export function valuesOf(filter: OrderSearch): unknown[] {
  const { status, email, buyerId, unclaimed, userId, search, from, to } = filter;
  if (from && to && to < from) throw invalid({ to: 'Must not be before the first day' });

  return [
    ...[status, email && normalEmail(email), buyerId, unclaimed, userId, search],
    from && endOfDay(addDays(from, -1), 'UTC'),
    to && endOfDay(to, 'UTC'),
    search && searchPattern(withNormalEmails(search)),
  ];
}
