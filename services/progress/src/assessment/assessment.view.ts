import type {
  Assessment,
  AssessmentResult,
  Course,
  Recommendations,
  Skill,
  SkillRecord,
  SkillScore,
} from '@academy/contracts';
import type { StoredAssessment } from './assessment.entity';

type AssessedCourse = Pick<Course, 'skills' | 'assessment'>;

const LEVEL_NAMES: Record<keyof Recommendations, AssessmentResult['skillLevel']> = {
  beginner: 'Beginner',
  beginnerPlus: 'Beginner+',
  intermediate: 'Intermediate',
  advanced: 'Advanced',
};

function levelFor(score: number): keyof Recommendations {
  if (score >= 80) return 'advanced';
  if (score >= 60) return 'intermediate';
  return score >= 40 ? 'beginnerPlus' : 'beginner';
}

const findName = (skills: Skill[], skillId: string) =>
  skills.find(({ id }) => id === skillId)?.name;

/** Each field is named, so that the key is withheld. */
export const toAskedQuestions = ({ skills, assessment }: AssessedCourse): Assessment['questions'] =>
  assessment.questions.map(({ id, skill, question, options }) => ({
    id,
    category: findName(skills, skill) ?? skill,
    question,
    options,
  }));

/** A skill that has been removed keeps the name that it had. */
export function withCurrentNames(scores: SkillScore[], skills: Skill[]): SkillScore[] {
  const renamed = scores.map((score) => ({
    ...score,
    name: findName(skills, score.skill) ?? score.name,
  }));
  // If another skill has taken a removed one's name, one score would hide the other.
  return new Set(renamed.map(({ name }) => name)).size === scores.length ? renamed : scores;
}

function percentIn({ skills }: StoredAssessment, skillId: string): number {
  const score = skills.find(({ skill }) => skill === skillId);
  return score ? Math.round((100 * score.right) / score.asked) : 0;
}

/** Takes and gives one course's, newest first. */
export function toAssessmentResults(
  assessments: StoredAssessment[],
  course: AssessedCourse,
): AssessmentResult[] {
  // The oldest of each edition is set last, and so stays.
  const baselines = new Map(assessments.map((each) => [each.edition, each]));

  return assessments.map((assessment) => {
    const { score, completedAt, day, edition } = assessment;
    const baseline = baselines.get(edition);
    const level = levelFor(score);
    const skills = withCurrentNames(assessment.skills, course.skills);
    const byName = (valueOf: (skillId: string) => number) =>
      Object.fromEntries(skills.map(({ skill, name }) => [name, valueOf(skill)]));

    return {
      overallScore: score,
      skillLevel: LEVEL_NAMES[level],
      completedAt,
      day,
      categoryScores: byName((skill) => percentIn(assessment, skill)),
      recommendations: course.assessment.recommendations[level],
      gain:
        baseline && baseline !== assessment
          ? {
              overall: score - baseline.score,
              categories: byName((each) => percentIn(assessment, each) - percentIn(baseline, each)),
            }
          : null,
    };
  });
}

export const toSkillRecords = ({ categoryScores, gain }: AssessmentResult): SkillRecord[] =>
  Object.entries(categoryScores).map(([skillCategory, score]) => {
    const improvementPoints = gain?.categories[skillCategory] ?? 0;
    return {
      skillCategory,
      preAssessmentScore: score - improvementPoints,
      postAssessmentScore: score,
      improvementPoints,
    };
  });
