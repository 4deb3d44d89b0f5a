import { gradeScore, scoreLead } from './lead-score';

const BEST = {
  size: 'medium',
  industry: 'technology',
  title: 'ceo',
  budget: 'approved',
  timeline: 'immediate',
  pain: 'critical',
};

describe('scoreLead', () => {
  it('gives the best lead 100, and nothing to work on', () => {
    expect(scoreLead({ choices: BEST, engagement: 100 })).toMatchObject({
      score: 100,
      largestGap: undefined,
    });
  });

  it('gives the worst lead the least of each factor', () => {
    const unready = { budget: 'none', timeline: 'none', pain: 'none' };
    const choices = { size: 'startup', industry: 'other', title: 'other', ...unready };
    expect(scoreLead({ choices, engagement: 0 }).score).toBe(10 + 8 + 8 + 5 + 2 + 1);
  });

  it.each([
    [5, 1],
    [30, 5],
    [50, 8],
  ])('rounds an engagement of %d to %d points', (engagement, points) => {
    expect(scoreLead({ choices: BEST, engagement }).score).toBe(85 + points);
  });

  it('points only to what a seller can influence', () => {
    const choices = { ...BEST, size: 'startup', timeline: 'year', pain: 'low' };
    expect(scoreLead({ choices, engagement: 100 }).largestGap?.label).toBe('Timeline');
  });

  it('grades at 60 and at 80', () => {
    expect([59, 60, 79, 80].map((score) => gradeScore(score).name)).toEqual([
      'Cold',
      'Warm',
      'Warm',
      'Hot',
    ]);
  });
});
