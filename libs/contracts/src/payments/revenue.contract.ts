import type { Call } from '../call';
import type { Paging } from '../common/paging.input';
import type { Currency } from './money';
import type { Order, OrderSearch, SalesFilter } from './order.contract';

// Amounts here are in major units: 89 is $89.

/** An item of `GET /api/admin/revenue`, which has one for each currency. */
export interface Revenue {
  currency: Currency;
  orders: number;
  gross: number;
  refunded: number;
  /** Held or lost in disputes. */
  disputed: number;
  net: number;
}

/** A row of the accountant's export. Its sums are 0 for an order that is no part of the revenue. */
export interface AccountingEntry {
  order: Order;
  placedOn: string;
  paidOn: string | null;
  sums: Record<'gross' | 'discount' | 'paid' | 'refunded' | 'disputed' | 'net', number>;
}

declare module '../call' {
  interface Calls {
    /** Oldest first, so that a sale during an export moves no row to another page. */
    'payments.accounting-entries': Call<OrderSearch & Paging, AccountingEntry[]>;
    'payments.revenue': Call<SalesFilter, Revenue[]>;
  }
}
