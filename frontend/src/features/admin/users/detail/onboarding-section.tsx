import type { SavedOnboardingAnswers } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { DescriptionList } from '../../ui/description-list';
import { QueryResult } from '../../ui/query-result';
import { EmptyText, Section } from '../../ui/section';
import { choiceLabel } from '../choice-label';
import { onboardingQuery } from '../queries';

const describeAnswers = (answers: SavedOnboardingAnswers) => ({
  Business: answers.businessName,
  Type: choiceLabel(answers.businessType),
  'Team size': choiceLabel(answers.teamSize),
  'Monthly revenue': `$${answers.monthlyRevenue}`,
  'Industry experience': choiceLabel(answers.industryExperience),
  'AI experience': choiceLabel(answers.aiExperience),
  'Way of learning': choiceLabel(answers.learningPreference),
  'Time each week': choiceLabel(answers.timeCommitment),
  Goals: answers.primaryGoals.map(choiceLabel).join(', '),
  Challenges: answers.biggestChallenges.join('; '),
  Interests: answers.specificInterests.join(', '),
  Tools: answers.currentTools.join(', ') || 'None',
  Contact: [`${answers.firstName} ${answers.lastName}`, answers.email, answers.phone]
    .filter(Boolean)
    .join(', '),
  Description: <span className="whitespace-pre-line">{answers.businessDescription}</span>,
});

export function OnboardingSection({ userId }: { userId: string }) {
  const load = useQuery(onboardingQuery(userId));

  return (
    <Section title="Onboarding answers">
      <QueryResult load={load} what="their answers" heading="h3">
        {(onboarding) => {
          if (!onboarding) return <EmptyText>They have not answered yet.</EmptyText>;
          if ('skipped' in onboarding) return <EmptyText>They skipped the questions.</EmptyText>;

          return (
            <DescriptionList
              items={describeAnswers(onboarding)}
              column={{ xs: 1, sm: 1, md: 2, lg: 2, xl: 2, xxl: 2 }}
            />
          );
        }}
      </QueryResult>
    </Section>
  );
}
