import type { AssessmentCompleted } from '@academy/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export type StoredAssessment = AssessmentCompleted['data'] & { completedAt: string };

@Entity({ schema: 'progress', name: 'assessments' })
export class AssessmentEntity {
  @PrimaryColumn('uuid', { name: 'learner_id' }) learnerId!: string;
  @PrimaryColumn('text', { name: 'course_id' }) courseId!: string;
  /** 1 for the learner's first in the course. */
  @PrimaryColumn('integer') number!: number;
  @Column('jsonb', { name: 'sitting' }) assessment!: StoredAssessment;
}
