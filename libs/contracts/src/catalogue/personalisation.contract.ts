import type { CourseTags } from './tags';

/** The onboarding questions' words that depend on the course. Each may be empty. */
export interface CourseOnboarding {
  /** Completes "experience with", such as `sourdough`. */
  subject: string;
  /** The options of the question with this name. */
  biggestChallenges: string[];
  specificInterests: string[];
  currentTools: string[];
}

export interface AssessmentQuestion {
  id: string;
  /** The id of the skill that it tests. */
  skill: string;
  question: string;
  options: string[];
  correctAnswer: number;
}

/** What a result advises, by its level. */
export interface Recommendations {
  beginner: string[];
  beginnerPlus: string[];
  intermediate: string[];
  advanced: string[];
}

/** It holds the answer key, so it is only for those who may edit the course. */
export interface CourseAssessment {
  questions: AssessmentQuestion[];
  recommendations: Recommendations;
}

/** What fits a course to each of its learners. */
export interface Personalisation extends CourseTags {
  onboarding: CourseOnboarding;
  assessment: CourseAssessment;
}
