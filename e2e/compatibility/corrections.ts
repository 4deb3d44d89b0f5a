// The record returned $200 on $100.
const ESTIMATED_ROI = 'GET /api/stats as graduate: answer.body.estimatedRoi was 200, and is 100';

// The course was renamed after the certificate had been issued.
const renamed = (request) =>
  `${request}: answer.body.courseName was "Anvils for Owners", and is "AI Business Growth Mastery"`;

// The mentor's answer begins with the quotation, and its link marks the passage.
const QUOTATION = '> Two anvils are one more than one. Write the total in the “stock book”.';
const LINK = '[Two anvils](/module/counting?section=b';
const MARK = '&from=Two+anvils+are+one+more+than&to=the+total+in+the+%E2%80%9Cstock+book%E2%80%9D.';
const [before, after] = [
  `Quoting the course, from ${LINK}):\n\n${QUOTATION}`,
  `${QUOTATION}\n\nSource: ${LINK}${MARK})`,
].map((message) => JSON.stringify(message));
const MENTOR = `POST /api/ai-mentor/chat as graduate: answer.body.message was ${before}, and is ${after}`;

/** By fixture, the recorded answers that were changed on purpose. Each has its upgrade step in the changelog. */
export const CORRECTIONS = {
  1: [ESTIMATED_ROI, MENTOR],
  2: [
    renamed('GET /api/certificates/07c6ca7c-bf40-49c5-9eb6-896d3ab7d1b1 as visitor'),
    ESTIMATED_ROI,
    renamed('GET /api/certificate as graduate'),
    MENTOR,
  ],
};
