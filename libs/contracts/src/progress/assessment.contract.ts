import { IsObject } from 'class-validator';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import { InCourse } from '../catalogue/course.input';
import type { AskedQuestion } from '../catalogue/question.contract';
import type { DomainEvent } from '../event';

/** `POST /api/skill-assessment`. What it claims for `results` and `completedAt` is dropped. */
export class AssessmentAnswers extends InCourse {
  /** The chosen option by question id, for every question. */
  @IsObject()
  answers!: Record<string, unknown>;
}

/** A course as the gateway last saw it. */
export interface CourseVersionRef extends CourseRef {
  courseVersion: number;
}

export interface SkillScore {
  /** The skill's id. */
  skill: string;
  name: string;
  right: number;
  asked: number;
}

/** The answer to `POST /api/skill-assessment`. Scores are percentages. */
export interface AssessmentResult {
  overallScore: number;
  /** By the names of the skills that it had questions on. */
  categoryScores: Record<string, number>;
  skillLevel: 'Beginner' | 'Beginner+' | 'Intermediate' | 'Advanced';
  recommendations: string[];
  completedAt: string;
  day: string;
  /**
   * Points gained since the baseline, which is the learner's first result on the same questions.
   * Null for the baseline itself.
   */
  gain: { overall: number; categories: Record<string, number> } | null;
}

/** `GET /api/skill-assessment`. The key never leaves the server, so that a retake means something. */
export interface Assessment {
  /** `category` is the name of the skill that it tests. */
  questions: (Pick<AskedQuestion, 'id' | 'question' | 'options'> & { category: string })[];
  latest: AssessmentResult | null;
}

/** An item of `GET /api/skill-assessments`: the baseline against the latest result. */
export interface SkillRecord {
  skillCategory: string;
  preAssessmentScore: number;
  postAssessmentScore: number;
  improvementPoints: number;
}

export type AssessmentCompleted = DomainEvent<
  'academy.progress.assessment-completed.v1',
  {
    learnerId: string;
    courseId: string;
    day: string;
    /** 1 for the learner's first in the course. */
    number: number;
    /** Stands for the questions and their key. Only results of one edition can be compared. */
    edition: string;
    score: number;
    skills: SkillScore[];
  }
>;

declare module '../call' {
  interface Calls {
    'progress.assessment': Call<CourseVersionRef, Assessment>;
    'progress.assess': Call<
      CourseVersionRef & Pick<AssessmentAnswers, 'answers'>,
      AssessmentResult
    >;
  }
}

declare module '../event' {
  interface Events {
    assessment: AssessmentCompleted;
  }
}
