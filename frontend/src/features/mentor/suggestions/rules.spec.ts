import type { ProgressRecord } from '@academy/api-types';
import type { CourseModule } from '../../../shared/course/course';
import { allDone, aModule, aRecord, builder } from '../../../testing/fixtures';
import { listSuggestions, type LearnerState } from './rules';

const aLearnerState = builder<LearnerState>({
  pageKind: 'other',
  lesson: null,
  modules: [],
  hasProgress: true,
  streak: 0,
  isIdle: false,
});

const at = (percent: number): CourseModule => ({
  ...aModule(),
  progress: percent === 100 ? allDone() : aRecord({ progressPercentage: percent }),
});

const inLesson = (sectionProgress: number, record: Partial<ProgressRecord> = {}, module = {}) => ({
  modules: [{ ...aModule(module), progress: aRecord(record) }],
  lesson: {
    moduleId: 'basics',
    moduleTitle: 'The Basics',
    sectionId: 'rules',
    sectionTitle: 'About rules',
    sectionProgress,
  },
});

const completed = (count: number, total: number) => ({
  modules: Array.from({ length: total }, (_, index) => at(index < count ? 100 : 0)),
});

type Case = [when: string, learnerState: Partial<LearnerState>, priority: string | undefined];

const CASES: Record<string, Case[]> = {
  'no-progress': [
    ['on the dashboard', { pageKind: 'dashboard', hasProgress: false }, 'high'],
    ['with progress', { pageKind: 'dashboard' }, undefined],
    ['elsewhere', { pageKind: 'courses', hasProgress: false }, undefined],
  ],
  'streak-milestone': [
    ['at 0 days', { streak: 0 }, undefined],
    ['at 2', { streak: 2 }, undefined],
    ['at 3', { streak: 3 }, 'medium'],
    ['at 4', { streak: 4 }, undefined],
    ['at 6, on the dashboard', { streak: 6, pageKind: 'dashboard' }, 'high'],
  ],
  'past-halfway': [
    ['at 50% of a module', inLesson(60, { progressPercentage: 50 }), undefined],
    ['at 51%', inLesson(60, { progressPercentage: 51 }), 'medium'],
    ['at 79%', inLesson(60, { progressPercentage: 79 }), 'medium'],
    ['at 80%', inLesson(60, { progressPercentage: 80 }), undefined],
    ['with 5 modules of 10 completed', completed(5, 10), undefined],
    ['with 6', completed(6, 10), 'medium'],
    ['with 8', completed(8, 10), undefined],
    ['with no modules', completed(0, 0), undefined],
  ],
  'early-in-module': [
    ['at 49% of the sections', inLesson(49), 'medium'],
    ['at 50%', inLesson(50), undefined],
    ['in a completed module', inLesson(0, { completed: true }), undefined],
    ['outside a module', { modules: [at(10)] }, undefined],
  ],
  'quiz-not-done': [
    ['with sections to read', inLesson(99), 'low'],
    ['with all of them read', inLesson(100), 'high'],
    ['after a pass', inLesson(100, { quizCompleted: true }), undefined],
    ['in a completed module', inLesson(100, { completed: true }), undefined],
    ['with no quiz', inLesson(100, {}, { quiz: null }), undefined],
  ],
  'many-in-progress': [
    ['with 2 begun', { pageKind: 'courses', modules: [0, 10, 99, 100].map(at) }, undefined],
    ['with 3', { pageKind: 'courses', modules: [1, 10, 99].map(at) }, 'medium'],
    ['elsewhere', { pageKind: 'dashboard', modules: [1, 10, 99].map(at) }, undefined],
  ],
  idle: [
    ['when idle', { isIdle: true }, 'low'],
    ['otherwise', {}, undefined],
  ],
};

describe.each(Object.entries(CASES))('the %s rule', (trigger, cases) => {
  it.each(cases)('%s', (_, learnerState, priority) => {
    const suggestions = listSuggestions(aLearnerState(learnerState));

    expect(suggestions.find((each) => each.triggerCondition === trigger)?.priority).toBe(priority);
  });
});

it('puts the most pressing suggestion first', () => {
  const suggestions = listSuggestions(aLearnerState({ ...inLesson(100), streak: 3, isIdle: true }));

  expect(suggestions.map(({ id }) => id)).toEqual(['quiz-preparation:basics', 'streak:3', 'idle']);
});
