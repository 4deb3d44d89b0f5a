import {
  percentOf,
  type Learning,
  type LearningEvent,
  type LearningEventData,
  type Requirements,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** Work that a learner has done. With none, it only asks whether the module is now complete. */
export interface Work {
  learnerId: string;
  module: Requirements & { moduleId: string };
  /** Left out when the learner is not there: then it is the day of their last work. */
  day?: string;
  sectionIds?: string[];
  videoWatched?: boolean;
  quiz?: { score: number; passed: boolean };
}

type State = Learning & { day: string };

export const NOTHING_LEARNED: Learning = {
  sectionIds: [],
  videoWatched: false,
  quizScore: null,
  quizPassed: false,
  completed: false,
};

/** One learner in one module. Progress only grows, and each step is recorded once. */
export const learning: Decider<State, Work, LearningEvent> = {
  initial: { ...NOTHING_LEARNED, day: '' },

  decide({ learnerId, module, sectionIds = [], videoWatched, quiz, ...work }, before) {
    const data: LearningEventData = {
      learnerId,
      moduleId: module.moduleId,
      day: work.day ?? before.day,
      percent: 0,
    };
    const events: LearningEvent[] = [];
    let state = before;

    function record(event: LearningEvent): void {
      state = learning.evolve(state, event);
      event.data = { ...event.data, percent: percentOf(state, module) };
      events.push(event);
    }

    for (const sectionId of sectionIds) {
      if (state.sectionIds.includes(sectionId)) continue;
      record({ type: 'academy.progress.section-completed.v1', data: { ...data, sectionId } });
    }
    if (videoWatched && module.hasVideo && !state.videoWatched) {
      record({ type: 'academy.progress.video-watched.v1', data });
    }
    if (quiz && quiz.score > (state.quizScore ?? -1)) {
      record({
        type: 'academy.progress.quiz-score-raised.v1',
        data: { ...data, score: quiz.score },
      });
    }
    if (quiz?.passed && !state.quizPassed) {
      record({ type: 'academy.progress.quiz-passed.v1', data: { ...data, score: quiz.score } });
    }
    if (!state.completed && meets(state, module)) {
      record({ type: 'academy.progress.module-completed.v1', data });
    }
    return events;
  },

  evolve(before, { type, data }) {
    const state = { ...before, day: data.day };
    switch (type) {
      case 'academy.progress.section-completed.v1':
        return { ...state, sectionIds: [...state.sectionIds, data.sectionId] };
      case 'academy.progress.video-watched.v1':
        return { ...state, videoWatched: true };
      case 'academy.progress.quiz-score-raised.v1':
        return { ...state, quizScore: data.score };
      case 'academy.progress.quiz-passed.v1':
        return { ...state, quizPassed: true };
      case 'academy.progress.module-completed.v1':
        return { ...state, completed: true };
    }
  },
};

const meets = (state: Learning, module: Requirements) =>
  module.sectionIds.every((id) => state.sectionIds.includes(id)) &&
  (state.videoWatched || !module.hasVideo) &&
  (state.quizPassed || !module.hasQuiz);
