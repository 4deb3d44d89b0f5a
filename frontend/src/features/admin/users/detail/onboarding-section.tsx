import type { Onboarding, OnboardingAnswers } from '@academy/contracts';
import { Facts } from '../../ui/description-list';
import { useRead } from '../../api/use-admin-mutation';
import { Read } from '../../ui/query-result';
import { Nothing, Section } from '../../ui/section';
import { inWords } from '../choice-label';

const factsIn = (answers: OnboardingAnswers) => ({
  Business: answers.businessName,
  Type: inWords(answers.businessType),
  'Team size': inWords(answers.teamSize),
  'Monthly revenue': `$${answers.monthlyRevenue}`,
  'Industry experience': inWords(answers.industryExperience),
  'AI experience': inWords(answers.aiExperience),
  'Way of learning': inWords(answers.learningPreference),
  'Time each week': inWords(answers.timeCommitment),
  Goals: answers.primaryGoals.map(inWords).join(', '),
  Challenges: answers.biggestChallenges.join('; '),
  Interests: answers.specificInterests.join(', '),
  Tools: answers.currentTools.join(', ') || 'None',
  Contact: [`${answers.firstName} ${answers.lastName}`, answers.email, answers.phone]
    .filter(Boolean)
    .join(', '),
  Description: <span className="whitespace-pre-line">{answers.businessDescription}</span>,
});

export function OnboardingSection({ userId }: { userId: string }) {
  const load = useRead<Onboarding>(`users/${userId}/onboarding`);

  return (
    <Section title="Onboarding answers">
      <Read load={load} what="their answers" heading="h3">
        {(onboarding) => {
          if (!onboarding) return <Nothing>They have not answered yet.</Nothing>;
          if ('skipped' in onboarding) return <Nothing>They skipped the questions.</Nothing>;

          return (
            <Facts
              facts={factsIn(onboarding)}
              column={{ xs: 1, sm: 1, md: 2, lg: 2, xl: 2, xxl: 2 }}
            />
          );
        }}
      </Read>
    </Section>
  );
}
