import { SKILLS, type AssessmentResult, type Skill, type SkillRecord } from '@academy/contracts';
import type { StoredAssessment } from './assessment.entity';

const RECOMMENDATIONS: Record<AssessmentResult['skillLevel'], string[]> = {
  Beginner: [
    'Start with how these systems work and fail, before you compare any tools.',
    'Try an assistant on ten questions to which you know the answer, and count its mistakes.',
    'Study a little each day, and come back to this assessment after four modules.',
  ],
  'Beginner+': [
    'Work through the first modules of your path, which cover your weakest categories.',
    'Pick one frequent task that is easy to check, and time it for a week as it is done now.',
    'Do the daily review, so that what you have learned stays with you.',
  ],
  Intermediate: [
    'Close the gaps in your lowest categories first: your path begins with them.',
    'Run one four-week trial, with a baseline and a rule for stopping.',
    'Record its cost and its result under Analytics, so that you can see whether it paid.',
  ],
  Advanced: [
    'Go straight to the modules that match your goals, and use the quizzes to find gaps.',
    'Test your best project against a comparison group before you spend more on it.',
    'Write down your rules for data and for checking, and teach them to your team.',
  ],
};

function skillLevelFor(score: number): AssessmentResult['skillLevel'] {
  if (score >= 80) return 'Advanced';
  if (score >= 60) return 'Intermediate';
  return score >= 40 ? 'Beginner+' : 'Beginner';
}

function percentIn({ skills }: StoredAssessment, skill: Skill): number {
  const score = skills.find((each) => each.skill === skill);
  return score ? Math.round((100 * score.right) / score.asked) : 0;
}

const bySkill = (valueOf: (skill: Skill) => number) =>
  Object.fromEntries(SKILLS.map((skill) => [skill, valueOf(skill)])) as Record<Skill, number>;

/** Takes and gives them newest first. */
export function toAssessmentResults(assessments: StoredAssessment[]): AssessmentResult[] {
  const baseline = assessments.at(-1);

  return assessments.map((assessment) => {
    const { score, completedAt, day } = assessment;
    const skillLevel = skillLevelFor(score);
    return {
      overallScore: score,
      skillLevel,
      completedAt,
      day,
      categoryScores: bySkill((skill) => percentIn(assessment, skill)),
      recommendations: RECOMMENDATIONS[skillLevel],
      gain:
        baseline && baseline !== assessment
          ? {
              overall: score - baseline.score,
              categories: bySkill(
                (each) => percentIn(assessment, each) - percentIn(baseline, each),
              ),
            }
          : null,
    };
  });
}

export const toSkillRecords = ({ categoryScores, gain }: AssessmentResult): SkillRecord[] =>
  SKILLS.map((skill) => {
    const improvementPoints = gain?.categories[skill] ?? 0;
    return {
      skillCategory: skill,
      preAssessmentScore: categoryScores[skill] - improvementPoints,
      postAssessmentScore: categoryScores[skill],
      improvementPoints,
    };
  });
