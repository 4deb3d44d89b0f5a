import { createHash } from 'node:crypto';

/** A number to sort by, which nobody can foresee without the seed. */
export const seededRank = (seed: string, name: string) =>
  createHash('sha256').update(`${seed} ${name}`).digest().readUInt32BE();
