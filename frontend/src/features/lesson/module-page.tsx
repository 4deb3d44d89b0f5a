import type { ModuleWithLessons } from '@academy/api-types';
import { useRef, type ReactNode } from 'react';
import { useModuleWork } from '../../shared/course/use-module-work';
import { focusAndScrollTo } from '../../shared/lib/page';
import { ReportCurrentLesson } from '../../shared/mentor/current-lesson';
import { ModuleContents } from './module-contents';
import { ModuleHeader } from './module-header';
import { MODULE_COLUMNS } from './module-skeleton';
import { NextModule } from './next-module';
import { Objectives } from './objectives';
import { SectionCard, type SectionSlots } from './section-card';
import { useCompleteModule } from './use-complete-module';
import { useCurrentSection } from './use-current-section';
import { useMilestoneToasts } from './use-milestone-toasts';

interface Props extends SectionSlots {
  module: ModuleWithLessons;
  video: ReactNode;
  quiz: ReactNode;
  /** The section where the learner stopped. */
  bookmarkedId?: string | null;
  isVideoUnplayable?: boolean;
}

export function ModulePage({
  module,
  video,
  quiz,
  bookmarkedId,
  isVideoUnplayable = false,
  ...slots
}: Props) {
  const work = useModuleWork(module.id);
  const { sections } = module.content;
  const section = useCurrentSection(sections, work, bookmarkedId);
  const done = sections.filter(({ id }) => work.section(id) !== 'todo');
  const videoRef = useRef<HTMLDivElement>(null);
  const quizRef = useRef<HTMLDivElement>(null);
  useMilestoneToasts(module, work.saved);

  const onVideo = () => {
    focusAndScrollTo(videoRef.current);
  };
  const onQuiz = () => {
    focusAndScrollTo(quizRef.current);
  };
  const complete = useCompleteModule({ module, work, isVideoUnplayable, onVideo, onQuiz });

  return (
    <div className="page-width py-6 sm:py-8">
      {section && (
        <ReportCurrentLesson
          moduleId={module.id}
          moduleTitle={module.title}
          sectionId={section.id}
          sectionTitle={section.title}
          sectionProgress={(100 * done.length) / sections.length}
        />
      )}
      <ModuleHeader module={module} percent={work.saved?.progressPercentage ?? 0} />
      <div className={MODULE_COLUMNS}>
        <ModuleContents
          module={module}
          work={work}
          currentId={section?.id}
          onVideo={onVideo}
          onQuiz={onQuiz}
        />
        <div className="grid grid-cols-1 gap-6">
          {video && (
            <div ref={videoRef} tabIndex={-1}>
              {video}
            </div>
          )}
          {section && (
            <SectionCard
              {...slots}
              module={module}
              section={section}
              work={work}
              onQuiz={onQuiz}
              onComplete={() => {
                complete(section);
              }}
            />
          )}
          {quiz && (
            <div ref={quizRef} tabIndex={-1}>
              {quiz}
            </div>
          )}
          {work.saved?.completed && <NextModule />}
          <Objectives objectives={module.objectives} />
        </div>
      </div>
    </div>
  );
}
