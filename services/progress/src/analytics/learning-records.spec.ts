import { toLearningRecords } from './learning-records';

it('adds up the activity of each module and day, and puts the newest day first', () => {
  const records = toLearningRecords([
    { moduleId: 'b', day: '2027-03-01', seconds: 450, actions: 2 },
    { moduleId: 'b', day: '2027-03-02', seconds: 2000, actions: 9 },
    { moduleId: 'a', day: '2027-03-01', seconds: 0, actions: 1 },
    { moduleId: 'b', day: '2027-03-01', seconds: 0, actions: 1 },
  ]);

  expect(records).toMatchObject([
    { id: '2027-03-02:b', actions: 9, sessionDuration: 33.3, engagementScore: 100 },
    { id: '2027-03-01:a', actions: 1, sessionDuration: 0, engagementScore: 10 },
    { id: '2027-03-01:b', actions: 3, sessionDuration: 7.5, engagementScore: 55 },
  ]);
});
