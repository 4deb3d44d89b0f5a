import { type AccountingEntry, decimalPlaces } from '@academy/contracts';
import type { Columns } from '../http/csv';

/** With the currency's own decimals, and no symbol or grouping: 1234.50, or 8900 for yen. */
const sum =
  (name: keyof AccountingEntry['sums']) =>
  ({ sums, order }: AccountingEntry) =>
    sums[name].toFixed(decimalPlaces(order.currency));

export const ORDER_COLUMNS: Columns<AccountingEntry> = {
  'Receipt number': ({ order }) => order.receiptNumber,
  'Ordered on': ({ placedOn }) => placedOn,
  'Paid on': ({ paidOn }) => paidOn,
  Status: ({ order }) => order.status,
  Buyer: ({ order }) => order.email,
  Company: ({ order }) => order.company,
  Address: ({ order }) => order.address,
  'VAT number': ({ order }) => order.vatNumber,
  Seats: ({ order }) => order.seats,
  Coupon: ({ order }) => order.couponCode,
  Currency: ({ order }) => order.currency,
  Gross: sum('gross'),
  Discount: sum('discount'),
  Paid: sum('paid'),
  Refunded: sum('refunded'),
  Disputed: sum('disputed'),
  Net: sum('net'),
  Mode: ({ order }) => order.mode,
  'Payment id': ({ order }) => order.paymentIntentId,
  'Order id': ({ order }) => order.id,
  Product: ({ order }) => order.productName,
  'Product id': ({ order }) => order.productId,
  'Course ids': ({ order }) => order.courseIds.join(' '),
};
