/** Writes an order's `paidOn`. It is a calendar day, which the reader's time zone must not move. */
export const showReceiptDate = (day: string, dateStyle: 'long' | 'medium' = 'long') =>
  new Date(day).toLocaleDateString('en-US', { dateStyle, timeZone: 'UTC' });
