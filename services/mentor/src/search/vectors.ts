/**
 * Vectors are kept as one byte for each value, which is a quarter of the model's own size and
 * changes a similarity by about a thousandth. A unit vector has next to no value beyond one half.
 */
const SCALE = 255;

/** Several vectors of one length, end to end. */
export type PackedVectors = Int8Array;

export function packVectors(vectors: Float32Array[]): PackedVectors {
  const values = vectors.flatMap((vector) => Array.from(vector));
  return Int8Array.from(values, (value) =>
    Math.max(-127, Math.min(127, Math.round(value * SCALE))),
  );
}

/** The cosine between a unit vector and one of the packed ones. */
export function similarity(vector: Float32Array, packed: PackedVectors, index = 0): number {
  const { length } = vector;
  const start = index * length;
  // A question spends most of its time here. Separate sums let the processor work on several at once.
  let [a, b, c, d] = [0, 0, 0, 0];
  for (let at = 0; at < length; at += 4) {
    a += (vector[at] ?? 0) * (packed[start + at] ?? 0);
    b += (vector[at + 1] ?? 0) * (packed[start + at + 1] ?? 0);
    c += (vector[at + 2] ?? 0) * (packed[start + at + 2] ?? 0);
    d += (vector[at + 3] ?? 0) * (packed[start + at + 3] ?? 0);
  }
  return (a + b + c + d) / SCALE;
}

export function bestSimilarity(vector: Float32Array, packed: PackedVectors): number {
  let best = -1;
  for (let index = 0; index < packed.length / vector.length; index++) {
    best = Math.max(best, similarity(vector, packed, index));
  }
  return best;
}

/** The direction that the first vectors of these share. */
export function averageVector(all: PackedVectors[], length: number): PackedVectors {
  const sum = Float32Array.from({ length }, (_, at) =>
    all.reduce((total, packed) => total + (packed[at] ?? 0), 0),
  );
  const size = Math.hypot(...sum) || 1;
  return packVectors([sum.map((value) => value / size)]);
}
