import type { RoiRecord } from '@academy/api-types';
import { sum } from '../sums';

/** What a record's return rests on, from the firmest down. */
export const BASES = ['actual', 'projected', 'illustration'] as const;
export type Basis = (typeof BASES)[number];

export const BASIS_LABELS: Record<Basis, string> = {
  actual: 'Actual',
  projected: 'Projected',
  illustration: 'Illustration',
};

export function getBasis({ actualReturn, calculationMethod }: RoiRecord): Basis {
  if (actualReturn !== null) return 'actual';
  return calculationMethod === 'illustration' ? 'illustration' : 'projected';
}

export const getReturn = (record: RoiRecord) => record.actualReturn ?? record.projectedReturn;

/** Each record counts once, so that what happened is never added to what is hoped for. */
export function sumReturnsByBasis(records: RoiRecord[]) {
  function total(basis: Basis) {
    const own = records.filter((record) => getBasis(record) === basis);
    return {
      count: own.length,
      invested: sum(own.map((record) => record.investmentAmount)),
      returned: sum(own.map(getReturn)),
    };
  }

  return {
    actual: total('actual'),
    projected: total('projected'),
    illustration: total('illustration'),
  };
}
