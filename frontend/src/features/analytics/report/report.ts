import type { Analytics, Certificate, ImpactMetric, RoiRecord } from '@academy/api-types';
import type { CourseModule } from '../../../shared/course/course';
import { isVerified } from '../metrics/metric';
import { BASES, getBasis, getReturn } from '../roi/returns';

export interface Report extends Analytics {
  modules: CourseModule[];
  certificate: Certificate | null;
}

/** What one Letter page holds, given that each printed line is cut at the margin. */
export const PAGE_CAPACITY = { modules: 16, metrics: 4, credits: 2, roi: 4 };

/** A large worsening matters as much as a large improvement. */
export const rankMetrics = (metrics: ImpactMetric[]) =>
  metrics.toSorted(
    (a, b) =>
      Number(isVerified(b)) - Number(isVerified(a)) ||
      Math.abs(b.changePercentage) - Math.abs(a.changePercentage),
  );

/** A large investment that returned nothing is as large as a large return. */
const getSize = (record: RoiRecord) => Math.max(getReturn(record), record.investmentAmount);

export const rankRecords = (records: RoiRecord[]) =>
  records.toSorted(
    (a, b) => BASES.indexOf(getBasis(a)) - BASES.indexOf(getBasis(b)) || getSize(b) - getSize(a),
  );
