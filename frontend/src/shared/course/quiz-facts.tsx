import type { ModuleSummary } from '@academy/api-types';

export function QuizFacts(quiz: NonNullable<ModuleSummary['quiz']>) {
  const facts = [
    { label: 'Questions', value: quiz.questionCount },
    { label: 'Time limit', value: `${quiz.timeLimit} min` },
    { label: 'Pass mark', value: `${quiz.passingScore}%` },
  ];

  return (
    <dl className="grid grid-cols-3 divide-x rounded-control bg-canvas py-4 text-center">
      {facts.map(({ label, value }) => (
        <div key={label}>
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-xl font-semibold tracking-tight">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
