import { readBody } from '@academy/testing';

export const HOMEWORK = {
  title: 'Price a loaf',
  brief: 'Say what you would charge, and why.',
  fields: [
    { id: 'plan', label: 'Your plan' },
    { id: 'price', label: 'Price', type: 'number', unit: '$', optional: true },
  ],
  rubric: [
    { id: 'costs', criterion: 'It covers the costs' },
    { id: 'rivals', criterion: 'It names a rival' },
  ],
  example: 'I would charge $4.',
  review: 'staff',
};

/** A module's content, with an exercise that staff mark in its first section. */
export const withHomework = ({ sections: [first, ...others] }, changes = {}) => ({
  sections: [{ ...first, exercise: { ...HOMEWORK, ...changes } }, ...others],
});

export const handIn = (learner, workPath, answers) =>
  readBody(learner.put(workPath, { answers, submit: true }));

export const attach = (learner, workPath, content, name = 'plan.txt') =>
  readBody(
    learner
      .put(`${workPath}/attachment`)
      .query({ name })
      .type('application/octet-stream')
      .send(Buffer.from(content)),
  );
