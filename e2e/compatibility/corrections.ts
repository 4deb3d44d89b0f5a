// The record returned $200 on $100.
const ESTIMATED_ROI = 'GET /api/stats as graduate: answer.body.estimatedRoi was 200, and is 100';

// The course was renamed after the certificate had been issued.
const renamed = (request) =>
  `${request}: answer.body.courseName was "Anvils for Owners", and is "AI Business Growth Mastery"`;

/** By fixture, the recorded answers that were wrong. Each has its upgrade step in the changelog. */
export const CORRECTIONS = {
  1: [ESTIMATED_ROI],
  2: [
    renamed('GET /api/certificates/07c6ca7c-bf40-49c5-9eb6-896d3ab7d1b1 as visitor'),
    ESTIMATED_ROI,
    renamed('GET /api/certificate as graduate'),
  ],
};
