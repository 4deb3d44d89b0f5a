import type { ModuleWithLessons } from '@academy/contracts';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { ModuleGate } from '../features/lesson/module-gate';
import { ModulePage } from '../features/lesson/module-page';
import { ModuleQuiz } from '../features/quiz/module-quiz';
import { useStudyTime } from '../features/study-time/use-study-time';
import { ModuleVideo } from '../features/video/module-video';

export default function ModuleRoute() {
  const { id = '' } = useParams();
  return <ModuleGate id={id}>{(module) => <Study key={module.id} module={module} />}</ModuleGate>;
}

function Study({ module }: { module: ModuleWithLessons }) {
  const [videoPlaying, setVideoPlaying] = useState(false);
  useStudyTime(module.id, videoPlaying);

  const { videoUrl, quiz } = module;
  return (
    <ModulePage
      module={module}
      video={
        videoUrl && (
          <ModuleVideo key={videoUrl} module={module} url={videoUrl} onPlaying={setVideoPlaying} />
        )
      }
      quiz={quiz && <ModuleQuiz module={module} settings={quiz} />}
    />
  );
}
