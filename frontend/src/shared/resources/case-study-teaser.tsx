import type { CaseStudySummary } from '@academy/api-types';
import { useId } from 'react';
import { Link } from 'react-router-dom';
import { usePathInCourse } from '../course/current-course';
import { detectDirection } from '../lib/direction';
import { CaseStudyFigures, CaseStudyImage, CaseStudyLabels } from './case-study';

interface Props {
  study: CaseStudySummary;
  heading: 'h2' | 'h3';
  className?: string;
}

/** The whole of it leads to the case study. */
export function CaseStudyTeaser({ study, heading: Heading, className = '' }: Props) {
  const titleId = useId();
  const inCourse = usePathInCourse();

  return (
    <article aria-labelledby={titleId} className={`relative flex flex-col gap-3 ${className}`}>
      <CaseStudyImage study={study} />
      <CaseStudyLabels study={study} />
      <Heading id={titleId} className="text-lg/snug">
        <Link
          dir={detectDirection(study.title)}
          to={inCourse(`/case-studies/${encodeURIComponent(study.id)}`)}
          className="stretched-link hover:text-brand-ink"
        >
          {study.title}
        </Link>
      </Heading>
      <p dir={detectDirection(study.description)} className="flex-1 text-sm/relaxed text-muted">
        {study.description}
      </p>
      <CaseStudyFigures study={study} />
    </article>
  );
}
