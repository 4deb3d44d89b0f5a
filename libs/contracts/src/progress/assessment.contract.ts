import { IsObject } from 'class-validator';
import type { Call } from '../call';
import type { Skill } from '../catalogue/tags';
import type { DomainEvent } from '../event';
import type { AskedQuestion } from './quiz.contract';

/** `POST /api/skill-assessment`. What it claims for `results` and `completedAt` is dropped. */
export class AssessmentAnswers {
  /** The chosen option by question id, for every question. */
  @IsObject()
  answers!: Record<string, unknown>;
}

export interface SkillScore {
  skill: Skill;
  right: number;
  asked: number;
}

/** The answer to `POST /api/skill-assessment`. Scores are percentages. */
export interface AssessmentResult {
  overallScore: number;
  categoryScores: Record<Skill, number>;
  skillLevel: 'Beginner' | 'Beginner+' | 'Intermediate' | 'Advanced';
  recommendations: string[];
  completedAt: string;
  day: string;
  /** Points gained since the baseline. Null for the baseline itself. */
  gain: { overall: number; categories: Record<Skill, number> } | null;
}

/** `GET /api/skill-assessment`. The key never leaves the server, so that a retake means something. */
export interface Assessment {
  questions: (AskedQuestion & { category: Skill })[];
  latest: AssessmentResult | null;
}

/** An item of `GET /api/skill-assessments`: the baseline against the latest result. */
export interface SkillRecord {
  skillCategory: Skill;
  preAssessmentScore: number;
  postAssessmentScore: number;
  improvementPoints: number;
}

export type AssessmentCompleted = DomainEvent<
  'academy.progress.assessment-completed.v1',
  /** `number` is 1 for the baseline. */
  { learnerId: string; day: string; number: number; score: number; skills: SkillScore[] }
>;

declare module '../call' {
  interface Calls {
    'progress.assessment': Call<null, Assessment>;
    'progress.assess': Call<AssessmentAnswers, AssessmentResult>;
  }
}

declare module '../event' {
  interface Events {
    assessment: AssessmentCompleted;
  }
}
