/** By fixture, the recorded answers that were wrong. Each has its upgrade step in the changelog. */
export const CORRECTIONS = {
  1: [
    // The record returned $200 on $100.
    'GET /api/stats as graduate: answer.body.estimatedRoi was 200, and is 100',
  ],
};
