import { Column, Entity, PrimaryColumn } from 'typeorm';

/** Only finds a learner's newest attempt at a quiz, and their last pass. Each is read from its stream. */
@Entity({ schema: 'progress', name: 'latest_attempts' })
export class QuizAttemptEntity {
  @PrimaryColumn('uuid', { name: 'learner_id' }) learnerId!: string;
  @PrimaryColumn('text', { name: 'module_id' }) moduleId!: string;
  @Column('uuid', { name: 'attempt_id' }) attemptId!: string;
  @Column('uuid', { name: 'passed_attempt_id', nullable: true }) passedAttemptId!: string | null;
}
