import type { Call } from '../call';
import { IsOptionalNotNull, IsSlug } from '../input';
import { UsagePeriod } from '../mentor/usage.contract';
import type { Currency } from '../payments/money';
import type { PaymentMode } from '../payments/offer.contract';
import type { Revenue } from '../payments/revenue.contract';

// Analytics. Days are in UTC, and money is in major units.

/** A report is about the main course unless `courseId` names another, or is `all`. */
export class ReportQuery extends UsagePeriod {
  /** Keeps only this product's revenue. With no `courseId`, it may be a product of any course. */
  @IsOptionalNotNull()
  @IsSlug()
  productId?: string;
}

/** @schemaName Takings */
export type RevenueTotals = Omit<Revenue, 'currency'>;

export interface RevenueReport {
  currency: Currency;
  mode: PaymentMode;
  totals: RevenueTotals;
  /** Every day of the period. A refund counts on the day that it was made. */
  days: { day: string; net: number }[];
  /** The parts of `totals`, highest net first. A bundle counts in full for each of its courses. */
  products: { productId: string; orders: number; net: number }[];
}

/** Of the learners who signed up in the period, how many have done each thing since. */
export interface Funnel {
  /** In the whole academy, and so null for an instructor. */
  signedUp: number | null;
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
  /** Empty for someone who may not see revenue. */
  revenue: RevenueReport[];
  funnel: Funnel;
  active: { total: number; days: { day: string; learners: number }[] };
  dropOff: DropOff[];
}

export interface ReportScope {
  days: number;
  /** A course's id, or `ALL_COURSES`. */
  courseId: string;
  /** The course's modules with the drafts, or null for all. */
  moduleIds: string[] | null;
  previewModuleIds: string[];
  /** The orders whose revenue is reported, or null for none. */
  sales: { courseId: string; productId?: string } | null;
}

declare module '../call' {
  interface Calls {
    'admin.report': Call<ReportScope, AcademyReport>;
    /** Most often missed first. */
    'admin.missed-questions': Call<{ days: number; moduleIds: string[] }, QuestionCount[]>;
  }
}
