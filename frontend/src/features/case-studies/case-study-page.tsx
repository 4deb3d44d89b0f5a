import type { CaseStudy } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Compass } from 'lucide-react';
import { useParams } from 'react-router-dom';
import { useCourseId, usePathInCourse } from '../../shared/course/current-course';
import { detectDirection } from '../../shared/lib/direction';
import { LessonText } from '../../shared/markdown/lesson-text';
import {
  CaseStudyFigures,
  CaseStudyImage,
  CaseStudyLabels,
} from '../../shared/resources/case-study';
import { BackLink } from '../../shared/ui/back-link';
import { ButtonLink } from '../../shared/ui/button';
import { Loaded } from '../../shared/ui/loaded';
import { Message } from '../../shared/ui/message';
import { Notice } from '../../shared/ui/notice';
import { PageTitle } from '../../shared/ui/page-title';
import { Skeleton, SkeletonBlock } from '../../shared/ui/skeleton';
import { caseStudyQuery } from './queries';

const placeholder = (
  <Skeleton>
    <SkeletonBlock className="mt-10 h-160" />
  </Skeleton>
);

export default function CaseStudyPage() {
  const { id = '' } = useParams();
  const load = useQuery(caseStudyQuery(useCourseId(), id));

  return (
    <div className="mx-auto max-w-3xl px-4 py-6 sm:py-8">
      <PageTitle>{load.data?.title ?? 'Case Study'}</PageTitle>
      <Loaded load={load} what="this case study" heading="h1" placeholder={placeholder}>
        {(study) => (study ? <CaseStudyArticle study={study} /> : <CaseStudyNotFound />)}
      </Loaded>
    </div>
  );
}

function CaseStudyArticle({ study }: { study: CaseStudy }) {
  const inCourse = usePathInCourse();

  return (
    <>
      <BackLink to={inCourse('/case-studies')}>Back to Case Studies</BackLink>
      <article className="card mt-4 px-5 py-8 max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0 sm:p-12">
        <div className="mb-8 grid grid-cols-1 gap-4">
          <CaseStudyImage study={study} />
          <CaseStudyLabels study={study} />
          <h1
            dir={detectDirection(study.title)}
            className="font-serif text-3xl text-balance sm:text-4xl"
          >
            {study.title}
          </h1>
          <p dir={detectDirection(study.description)} className="text-muted">
            {study.description}
          </p>
          <CaseStudyFigures study={study} />
          {study.illustrative && (
            <Notice tone="warning">
              This business and its figures are made up to show the method. They are not a
              customer’s results, nor a promise of yours.
            </Notice>
          )}
        </div>
        {/* The text's own headings begin at the third level. */}
        <h2 className="sr-only">The story</h2>
        <LessonText markdown={study.content} />
      </article>
    </>
  );
}

function CaseStudyNotFound() {
  const inCourse = usePathInCourse();

  return (
    <Message
      icon={Compass}
      heading="h1"
      title="Case Study Not Found"
      text="It may have been removed, or the link may be mistyped."
    >
      <ButtonLink to={inCourse('/case-studies')}>Back to Case Studies</ButtonLink>
    </Message>
  );
}
