import { ChallengeTerms, QuestInput, readInput } from '@academy/contracts';
import { given, toEventNames } from '@academy/testing';
import { challengeProblems } from './challenge-rules';
import { goalDefinitionDecider, termsAtStart } from './goal-definition.decider';
import { toQuestCard, questProblems, selectWeeklyQuests } from './quest-rules';
import { findShippedGoal, SHIPPED_GOALS } from './shipped-goals';

const original = findShippedGoal('quest', 'first-steps');
const terms = { ...original.terms, targetValue: 5 };
const course = { section: 20, quiz: 4, 'perfect-quiz': 4, module: 4, 'review-day': Infinity };

describe('a definition', () => {
  const firstSteps = given(goalDefinitionDecider('quest', 'first-steps'));

  it('starts from the shipped terms, and records only what changes it', () => {
    expect(firstSteps.when({ type: 'edit', terms: { ...original.terms } })).toEqual([]);
    expect(firstSteps.when({ type: 'retire', retired: false })).toEqual([]);
    expect(toEventNames(firstSteps.when({ type: 'edit', terms }))).toEqual(['quest-edited']);
  });

  it('stays retired when it is edited, and comes back under its id', () => {
    const edited = firstSteps
      .after({ type: 'retire', retired: true })
      .after({ type: 'edit', terms });
    expect(edited.state.retired).toBe(true);
    expect(edited.after({ type: 'retire', retired: false }).state).toEqual({
      ...original,
      terms,
      version: 2,
    });
  });

  it('cannot be edited into being', () => {
    const unknown = given(goalDefinitionDecider('quest', 'unknown'));
    expect(() => unknown.when({ type: 'edit', terms })).toThrow('Quest not found');
  });

  it('leaves a try that recorded no terms on the shipped ones', () => {
    expect(termsAtStart('quest', { ...original, terms }, { terms: null })).toEqual(original.terms);
  });

  it('is shipped as one that an admin could have saved', () => {
    for (const { terms } of SHIPPED_GOALS.quest) {
      expect(questProblems(readInput(QuestInput, terms), course)).toEqual({});
    }
    for (const { terms } of SHIPPED_GOALS.challenge) {
      expect(challengeProblems(readInput(ChallengeTerms, terms), course)).toEqual({});
    }
  });
});

describe("a week's quests", () => {
  const selectIds = (monday, all) => selectWeeklyQuests(monday, all).map(({ id }) => id);

  it('take turns in their slots', () => {
    expect(
      ['2027-01-04', '2027-01-11'].map((monday) => selectIds(monday, SHIPPED_GOALS.quest)),
    ).toEqual([
      ['first-steps', 'deep-dive', 'finisher', 'refresher', 'in-the-zone', 'make-it-stick'],
      ['first-steps', 'put-to-the-test', 'full-marks', 'refresher', 'working-week', 'long-memory'],
    ]);
  });

  it('give the turn of a retired one to the others in its slot', () => {
    const all = SHIPPED_GOALS.quest
      .slice(0, 3)
      .map((quest) => ({ ...quest, retired: quest.id !== 'put-to-the-test' }));
    expect(selectIds('2027-01-04', all)).toEqual(['put-to-the-test']);
  });

  it('say their goal before their note', () => {
    expect(toQuestCard({ ...terms, deed: 'study-day', note: 'Keep going!' }).description).toBe(
      'Study on 5 days this week. Keep going!',
    );
  });
});

it.each([
  ['study-day', 8, course, 'at most 7'],
  ['module', 5, course, 'at most 4'],
  ['review-day', 1, { ...course, 'review-day': 0 }, 'Cannot be reached'],
])('finds a quest for %s × %i impossible', (deed, targetValue, course, problem) => {
  expect(questProblems({ ...terms, deed, targetValue }, course)).toEqual({
    targetValue: expect.stringContaining(problem),
  });
});
