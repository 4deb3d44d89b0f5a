import type { CaseStudySummary } from '@academy/api-types';
import { Lightbulb } from 'lucide-react';
import { Badge } from '../ui/badge';

const INDUSTRIES: Record<CaseStudySummary['industry'], string | null> = {
  'e-commerce': 'E-commerce',
  saas: 'SaaS',
  consulting: 'Consulting',
  other: null,
};

export function CaseStudyLabels({ study }: { study: CaseStudySummary }) {
  const industry = INDUSTRIES[study.industry];

  return (
    <p className="flex flex-wrap items-center gap-2 text-sm text-muted">
      {study.illustrative && (
        <Badge tone="warning">
          <Lightbulb /> Illustrative scenario
        </Badge>
      )}
      {industry && <Badge>{industry}</Badge>}
      <span>{study.readingTime} min read</span>
    </p>
  );
}

export function CaseStudyFigures({ study }: { study: CaseStudySummary }) {
  const figures = [
    {
      label: study.illustrative ? 'ROI in this scenario' : 'ROI',
      value: `${study.roiPercentage.toLocaleString('en-US')}%`,
    },
    { label: 'Time to ROI', value: study.timeToRoi },
  ];

  return (
    <dl className="grid grid-cols-2 divide-x rounded-xl bg-sunken py-3">
      {figures.map(({ label, value }) => (
        <div key={label} className="px-4">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="text-lg font-semibold tracking-tight">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The operator's picture, if the case study has one that loads. */
export function CaseStudyImage({ study }: { study: CaseStudySummary }) {
  if (!study.imageUrl) return null;

  return (
    <img
      key={study.imageUrl}
      src={study.imageUrl}
      alt=""
      loading="lazy"
      className="aspect-5/2 w-full rounded-xl bg-sunken object-cover"
      onError={({ currentTarget }) => {
        currentTarget.hidden = true;
      }}
    />
  );
}
