import {
  calculatePercent,
  type Learning,
  type LearningEvent,
  type LearningEventData,
  type Requirements,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** Work that a learner has done. With none, it only asks whether the module is now complete. */
export interface RecordWork {
  learnerId: string;
  module: Requirements & { moduleId: string; courseId: string };
  /** Left out when the learner is not there: then it is the day of their last work. */
  day?: string;
  sectionIds?: string[];
  /** The section whose exercise was finished or passed. */
  exerciseId?: string;
  videoWatched?: boolean;
  quiz?: { score: number; passed: boolean };
}

interface LearningState extends Learning {
  lastWorkDay: string;
}

export const NO_PROGRESS: Learning = {
  sectionIds: [],
  exerciseIds: [],
  videoWatched: false,
  quizScore: null,
  quizPassed: false,
  completed: false,
};

/** One learner in one module. Progress only grows, and each step is recorded once. */
export const learningDecider: Decider<LearningState, RecordWork, LearningEvent> = {
  initial: { ...NO_PROGRESS, lastWorkDay: '' },
  decide,
  evolve,
};

export const learningStream = (learnerId: string, moduleId: string) => ({
  name: `learning-${learnerId}-${moduleId}`,
  decider: learningDecider,
  owner: learnerId,
});

function decide(command: RecordWork, before: LearningState): LearningEvent[] {
  const {
    learnerId,
    module,
    day = before.lastWorkDay,
    sectionIds = [],
    exerciseId,
    videoWatched,
    quiz,
  } = command;
  const data: LearningEventData = {
    learnerId,
    moduleId: module.moduleId,
    courseId: module.courseId,
    day,
    percent: calculatePercent(before, module),
  };
  const events: LearningEvent[] = [];
  let state = before;

  // Each event carries the percent that it leads to, so it is applied before it is kept.
  function record(event: LearningEvent): void {
    state = evolve(state, event);
    event.data = { ...event.data, percent: calculatePercent(state, module) };
    events.push(event);
  }

  for (const sectionId of sectionIds) {
    if (state.sectionIds.includes(sectionId)) continue;
    record({ type: 'academy.progress.section-completed.v1', data: { ...data, sectionId } });
  }
  if (exerciseId && !state.exerciseIds.includes(exerciseId)) {
    record({
      type: 'academy.progress.exercise-completed.v1',
      data: { ...data, sectionId: exerciseId },
    });
  }
  if (videoWatched && module.hasVideo && !state.videoWatched) {
    record({ type: 'academy.progress.video-watched.v1', data });
  }
  if (quiz && (state.quizScore === null || quiz.score > state.quizScore)) {
    record({ type: 'academy.progress.quiz-score-raised.v1', data: { ...data, score: quiz.score } });
  }
  if (quiz?.passed && !state.quizPassed) {
    record({ type: 'academy.progress.quiz-passed.v1', data: { ...data, score: quiz.score } });
  }
  if (!state.completed && meetsRequirements(state, module)) {
    record({ type: 'academy.progress.module-completed.v1', data });
  }
  return events;
}

function evolve(before: LearningState, { type, data }: LearningEvent): LearningState {
  const state = { ...before, lastWorkDay: data.day };
  switch (type) {
    case 'academy.progress.section-completed.v1':
      return { ...state, sectionIds: [...state.sectionIds, data.sectionId] };
    case 'academy.progress.exercise-completed.v1':
      return { ...state, exerciseIds: [...state.exerciseIds, data.sectionId] };
    case 'academy.progress.video-watched.v1':
      return { ...state, videoWatched: true };
    case 'academy.progress.quiz-score-raised.v1':
      return { ...state, quizScore: data.score };
    case 'academy.progress.quiz-passed.v1':
      return { ...state, quizPassed: true };
    case 'academy.progress.module-completed.v1':
      return { ...state, completed: true };
  }
}

function meetsRequirements(state: Learning, module: Requirements): boolean {
  return (
    module.sectionIds.every((id) => state.sectionIds.includes(id)) &&
    module.requiredExerciseIds.every((id) => state.exerciseIds.includes(id)) &&
    (state.videoWatched || !module.hasVideo) &&
    (state.quizPassed || !module.hasQuiz)
  );
}
