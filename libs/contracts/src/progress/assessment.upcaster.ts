import { MAIN_COURSE_ID } from '../catalogue/course-id';
import { defineUpcaster } from '../upcaster';
import type { AssessmentCompleted, SkillScore } from './assessment.contract';

type Completed = AssessmentCompleted['data'];

interface StoredAssessment extends Pick<Completed, 'learnerId' | 'day' | 'number' | 'score'> {
  courseId?: string;
  edition?: string;
  skills: (Omit<SkillScore, 'name'> & { name?: string })[];
}

const COMPLETED = 'academy.progress.assessment-completed.v1';

/** A result that names no edition was graded on the ten questions that the shipped course began with. */
const FIRST_EDITION = 'b9dccea4bf6ab9a0';

defineUpcaster({
  from: COMPLETED,
  to: COMPLETED,
  upcast: (assessment: StoredAssessment) => ({
    courseId: MAIN_COURSE_ID,
    edition: FIRST_EDITION,
    ...assessment,
    skills: assessment.skills.map((score) => ({ name: score.skill, ...score })),
  }),
});
