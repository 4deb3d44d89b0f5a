import type { ModuleWithLessons } from '@academy/api-types';
import { ArrowLeft, ArrowRight, ListChecks, Play } from 'lucide-react';
import { useId, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ExercisePreview } from '../features/exercises/exercise-preview';
import { ContentsEntry } from '../features/lesson/contents-entry';
import { ROW } from '../features/lesson/module-contents';
import { Objectives } from '../features/lesson/objectives';
import { ModuleTitle } from '../shared/course/module-title';
import { SectionText } from '../shared/course/section-text';
import { plural } from '../shared/lib/format';
import { focusAndScrollTo } from '../shared/lib/page';
import type { CheckAnswer } from '../shared/questions/quick-question';
import { Button } from '../shared/ui/button';
import { VideoPreview } from './video-preview';

interface Props {
  module: ModuleWithLessons;
  quiz: ReactNode;
  checkAnswer: CheckAnswer;
}

/** The module's page, without the parts that read or record a learner's progress. */
export function ModulePreview({ module, quiz, checkAnswer }: Props) {
  const { videoUrl } = module;
  const { sections } = module.content;
  const [current, setCurrent] = useState(0);
  const section = sections[current];
  const titleId = useId();
  const videoRef = useRef<HTMLDivElement>(null);
  const sectionRef = useRef<HTMLElement>(null);
  const quizRef = useRef<HTMLDivElement>(null);

  function open(index: number) {
    flushSync(() => {
      setCurrent(index);
    });
    focusAndScrollTo(sectionRef.current);
  }

  return (
    <div className="grid grid-cols-1 gap-6">
      <ModuleTitle module={module} heading="h2" />
      <nav aria-label="Module contents" className="card grid grid-cols-1 p-2 sm:grid-cols-2">
        {videoUrl && (
          <button
            type="button"
            className={ROW}
            onClick={() => {
              focusAndScrollTo(videoRef.current);
            }}
          >
            <ContentsEntry mark={<Play />} title="Module video" state="todo" />
          </button>
        )}
        {sections.map(({ id, title, estimatedMinutes }, index) => (
          <button
            key={id}
            type="button"
            aria-current={index === current ? 'step' : undefined}
            className={ROW}
            onClick={() => {
              open(index);
            }}
          >
            <ContentsEntry
              mark={index + 1}
              title={title}
              note={`${estimatedMinutes} min`}
              state="todo"
            />
          </button>
        ))}
        {module.quiz && (
          <button
            type="button"
            className={ROW}
            onClick={() => {
              focusAndScrollTo(quizRef.current);
            }}
          >
            <ContentsEntry
              mark={<ListChecks />}
              title="Quiz"
              note={plural(module.quiz.questionCount, 'question')}
              state="todo"
            />
          </button>
        )}
      </nav>
      {videoUrl && (
        <div ref={videoRef} tabIndex={-1}>
          <VideoPreview key={videoUrl} module={module} url={videoUrl} />
        </div>
      )}
      {section && (
        <article
          ref={sectionRef}
          tabIndex={-1}
          aria-labelledby={titleId}
          className="card px-4 py-8 sm:p-12"
        >
          <div className="mx-auto max-w-156">
            <SectionText
              section={section}
              sections={sections}
              titleId={titleId}
              checkAnswer={checkAnswer}
            />
            {section.exercise && <ExercisePreview key={section.id} exercise={section.exercise} />}
            <div className="mt-10 flex flex-wrap justify-between gap-3 border-t pt-6">
              <Button
                variant="secondary"
                disabled={current === 0}
                onClick={() => {
                  open(current - 1);
                }}
              >
                <ArrowLeft /> Previous
              </Button>
              <Button
                variant="secondary"
                disabled={current === sections.length - 1}
                onClick={() => {
                  open(current + 1);
                }}
              >
                Next <ArrowRight />
              </Button>
            </div>
          </div>
        </article>
      )}
      {quiz && (
        <div ref={quizRef} tabIndex={-1}>
          {quiz}
        </div>
      )}
      <Objectives objectives={module.objectives} />
    </div>
  );
}
