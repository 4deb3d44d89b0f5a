import { addDays } from '@academy/platform';
import { given } from '@academy/testing';
import fc from 'fast-check';
import { freezeDecider } from './freeze.decider';
import { streakDayDecider, calculateStreak } from './streak.decider';

const march = (date) => addDays('2027-02-28', date);
const history = (studied, freezes = []) => ({
  studied: new Set(studied.map(march)),
  freezes: freezes.map(march),
  excused: [],
  graceDay: null,
});
const count = (date, studied) => ({
  learnerId: 'ana',
  day: march(date),
  history: history(studied),
});

it.each([
  ['includes today', history([8, 9, 10]), 3, 0],
  ['is alive until today is over', history([8, 9], [9]), 2, 1],
  ['ends after a missed day', history([7, 8]), 0, 0],
  ['starts again after a gap', history([1, 2, 3, 10]), 1, 0],
  ['includes a day that began before a move west', history([9, 10, 11]), 3, 0],
  ['is kept, and not lengthened, by a freeze', history([7, 8, 10], [7]), 3, 0],
  ['is kept by a freeze that was bought on the missed day', history([8, 10], [9]), 2, 0],
  ['is not mended by one that was bought afterwards', history([8, 10], [10]), 1, 1],
  ['takes a freeze for each missed day', history([7], [1, 2]), 1, 0],
  ['ends when the freezes run out', history([6], [1, 2]), 0, 0],
  ['wastes no freeze once it has ended', history([1, 10], [5]), 1, 1],
  [
    'is kept, with no freeze, by an excused day',
    { ...history([8, 10], [8]), excused: [march(9)] },
    2,
    1,
  ],
  ['is alive while yesterday can be excused', { ...history([8]), graceDay: march(9) }, 1, 0],
])('the streak on 10 March %s', (_, history, current, held) => {
  expect(calculateStreak(march(10), history)).toMatchObject({ current, held });
});

it('counts a day once', () => {
  expect(given(streakDayDecider).after(count(10, [])).when(count(10, []))).toEqual([]);
});

it('joins two runs when the day between them is reported late', () => {
  const [event] = given(streakDayDecider).when(count(3, [1, 2, 4]));
  expect(event.data.streak).toBe(4);
});

it('finds the longest run of any set of days', () => {
  fc.assert(
    fc.property(fc.array(fc.boolean(), { maxLength: 60 }), (studied) => {
      const days = [...studied.keys()].filter((index) => studied[index]);
      const runs = studied.map(Number).join('').split('0');
      const { longest } = calculateStreak(march(60), history(days));
      expect(longest).toBe(Math.max(...runs.map(({ length }) => length)));
    }),
  );
});

it('sells a freeze to a learner who has the gems and the room', () => {
  const buy = (gems, held) => given(freezeDecider).when({ learnerId: 'ana', gems, held });
  expect(buy(30, 1)).toMatchObject([{ data: { gems: 30 } }]);
  expect(() => buy(29, 0)).toThrow('costs 30 gems');
  expect(() => buy(99, 2)).toThrow('hold 2');
});
