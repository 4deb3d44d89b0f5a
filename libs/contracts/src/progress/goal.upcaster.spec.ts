import { upcast } from '../upcaster';
import './goal.upcaster';

const type = 'academy.progress.pursuit-begun.v1';
const stored = {
  learnerId: 'ana',
  id: 'sprint',
  kind: 'challenge',
  name: 'Module Sprint',
  targets: [{ deed: 'module', count: 3 }],
  xp: 300,
  gems: 25,
  day: '2027-03-01',
  since: '2027-03-01T12:00:00.000Z',
  firstDay: '2027-03-01',
  lastDay: '2027-03-07',
};

it('gives null terms to a start that recorded none', () => {
  expect(upcast({ type, data: stored })).toEqual({ type, data: { ...stored, terms: null } });
});

it('keeps the terms that a start recorded', () => {
  const data = { ...stored, terms: { name: 'Module Sprint', duration: 7 } };
  expect(upcast({ type, data }).data).toEqual(data);
});
