import type { Call } from '../call';
import type { Currency } from '../payments/money';
import type { PaymentMode } from '../payments/offer.contract';
import type { Revenue } from '../payments/revenue.contract';

// Analytics. Days are in UTC, and money is in major units.

/** @schemaName Takings */
export type RevenueTotals = Omit<Revenue, 'currency'>;

export interface RevenueReport {
  currency: Currency;
  mode: PaymentMode;
  totals: RevenueTotals;
  /** Every day of the period. A refund counts on the day that it was made. */
  days: { day: string; net: number }[];
}

/** Of the learners who signed up in the period, how many have done each thing since. */
export interface Funnel {
  signedUp: number;
  previewed: number;
  purchased: number;
  completed: number;
}

/** Of the learners who began a module in the period, how many have completed each section. */
export interface DropOff {
  moduleId: string;
  started: number;
  sections: Partial<Record<string, number>>;
}

export interface QuestionCount {
  moduleId: string;
  questionId: string;
  asked: number;
  missed: number;
}

export interface MissedQuestion extends QuestionCount {
  question: string;
  moduleTitle: string;
}

/** `GET /api/admin/analytics`. */
export interface AcademyReport {
  revenue: RevenueReport[];
  funnel: Funnel;
  active: { total: number; days: { day: string; learners: number }[] };
  dropOff: DropOff[];
}

declare module '../call' {
  interface Calls {
    'admin.report': Call<{ days: number; previewModuleIds: string[] }, AcademyReport>;
    /** Most often missed first. */
    'admin.missed-questions': Call<{ days: number; moduleIds: string[] }, QuestionCount[]>;
  }
}
