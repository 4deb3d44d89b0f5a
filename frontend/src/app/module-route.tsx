import type { Bookmark, ModuleWithLessons } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { ExerciseCard } from '../features/exercises/exercise-card';
import { ModuleLoader } from '../features/lesson/module-loader';
import { ModulePage } from '../features/lesson/module-page';
import { ModuleSkeleton } from '../features/lesson/module-skeleton';
import { useBookmark, useSectionBookmark } from '../features/lesson/use-bookmark';
import { SectionNotes } from '../features/notes/section-notes';
import { MarkedPassage } from '../features/passage/marked-passage';
import { PersonalPrompt } from '../features/prompts/personal-prompt';
import { ModuleQuiz } from '../features/quiz/module-quiz';
import { isQuizRunning } from '../features/quiz/queries';
import { ReadAloud } from '../features/read-aloud/read-aloud';
import { ModuleVideo } from '../features/video/module-video';
import { PromptContext } from '../shared/markdown/prompt';
import { useStudyTime } from '../shared/study-time/use-study-time';

const PROMPTS = { Component: PersonalPrompt };

export default function ModuleRoute() {
  const { id = '' } = useParams();
  return (
    <PromptContext value={PROMPTS}>
      <BookmarkedModule key={id} id={id} />
    </PromptContext>
  );
}

function BookmarkedModule({ id }: { id: string }) {
  const bookmark = useBookmark(id);

  return (
    <ModuleLoader id={id}>
      {(module) =>
        bookmark ? <ModuleScreen module={module} bookmark={bookmark} /> : <ModuleSkeleton />
      }
    </ModuleLoader>
  );
}

function ModuleScreen({ module, bookmark }: { module: ModuleWithLessons; bookmark: Bookmark }) {
  const client = useQueryClient();
  const [videoPlaying, setVideoPlaying] = useState(false);
  const [isVideoUnplayable, setVideoUnplayable] = useState(false);
  const [isListening, setListening] = useState(false);
  useStudyTime(module.id, {
    isActive: () => videoPlaying || isListening || isQuizRunning(client, module.id),
  });
  useSectionBookmark(module);

  const { videoUrl, quiz } = module;
  return (
    <ModulePage
      module={module}
      bookmarkedId={bookmark.sectionId}
      isVideoUnplayable={isVideoUnplayable}
      video={
        videoUrl && (
          <ModuleVideo
            key={videoUrl}
            module={module}
            url={videoUrl}
            startAt={bookmark.video?.url === videoUrl ? bookmark.video.seconds : 0}
            onPlaying={setVideoPlaying}
            onUnplayable={setVideoUnplayable}
          />
        )
      }
      renderAboveText={(section, text) => (
        // An edit of the lesson replaces the paragraphs that are being read.
        <ReadAloud key={section.content} text={text} onPlaying={setListening} />
      )}
      renderBelowText={(section, text) => (
        <>
          <MarkedPassage sectionId={section.id} text={text} />
          <SectionNotes
            courseId={module.courseId}
            moduleId={module.id}
            sectionId={section.id}
            text={text}
          />
          {section.exercise && (
            <ExerciseCard module={module} sectionId={section.id} exercise={section.exercise} />
          )}
        </>
      )}
      quiz={quiz && <ModuleQuiz module={module} settings={quiz} />}
    />
  );
}
