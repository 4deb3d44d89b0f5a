import type { Bookmark, ModuleWithLessons } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { ModuleLoader } from '../features/lesson/module-loader';
import { ModulePage } from '../features/lesson/module-page';
import { ModuleSkeleton } from '../features/lesson/module-skeleton';
import { useBookmark, useSectionBookmark } from '../features/lesson/use-bookmark';
import { ModuleQuiz } from '../features/quiz/module-quiz';
import { isQuizRunning } from '../features/quiz/queries';
import { ModuleVideo } from '../features/video/module-video';
import { useStudyTime } from '../shared/study-time/use-study-time';

export default function ModuleRoute() {
  const { id = '' } = useParams();
  return <BookmarkedModule key={id} id={id} />;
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
  useStudyTime(module.id, { isActive: () => videoPlaying || isQuizRunning(client, module.id) });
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
      quiz={quiz && <ModuleQuiz module={module} settings={quiz} />}
    />
  );
}
