import {
  type Exercise,
  listRequiredExercises,
  type Module,
  type Question,
  type Quiz,
  type Requirements,
} from '@academy/contracts';
import {
  exerciseWithoutComments,
  questionWithoutComments,
  withoutSideComments,
} from '@academy/contracts/markdown';

/** What this service needs to know of one version of a module. */
export interface Outline extends Requirements {
  moduleId: string;
  courseId: string;
  preview: boolean;
  sectionTitles: string[];
  exercises: { sectionId: string; exercise: Exercise }[];
  quiz: Quiz | null;
  /** Of all its lessons, each with the section that it stands in. */
  quickQuestions: Question[];
}

export const toOutline = ({ id, courseId, preview, content, videoUrl, quiz }: Module): Outline => ({
  moduleId: id,
  courseId,
  preview,
  sectionIds: content.sections.map((section) => section.id),
  sectionTitles: content.sections.map((section) => section.title),
  exercises: content.sections.flatMap(({ id: sectionId, exercise }) =>
    exercise ? [{ sectionId, exercise: exerciseWithoutComments(exercise) }] : [],
  ),
  requiredExerciseIds: listRequiredExercises(content.sections),
  hasVideo: videoUrl !== null,
  hasQuiz: quiz !== null,
  quiz,
  quickQuestions: content.sections.flatMap(({ id: sectionId, quickQuestions = [] }) =>
    quickQuestions.map((question) => ({ ...question, sectionId })),
  ),
});

export const withoutAuthorComments = ({ sectionTitles, quiz, ...outline }: Outline): Outline => ({
  ...outline,
  sectionTitles: sectionTitles.map(withoutSideComments),
  quiz: quiz && { ...quiz, questions: quiz.questions.map(questionWithoutComments) },
  quickQuestions: outline.quickQuestions.map(questionWithoutComments),
});
