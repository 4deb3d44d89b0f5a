import type { NumberRule } from '../../../../shared/numbers/read-number';

/** The server's limits for each number of a module. A section's minutes have the module's. */
export const NUMBER_RULES = {
  estimatedMinutes: { kind: 'count', min: 0, max: 10_000 },
  moduleNumber: { kind: 'count', min: 0, max: 1_000_000 },
  passingScore: { kind: 'percent', min: 0, max: 100, decimals: 0 },
  timeLimit: { kind: 'count', min: 1, max: 600 },
} satisfies Record<string, NumberRule>;

export type NumberName = keyof typeof NUMBER_RULES;
