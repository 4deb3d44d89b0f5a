import type { ModuleWithLessons, ProgressRecord } from '@academy/api-types';
import { useEffect, useRef } from 'react';
import { showToast } from '../../shared/ui/toasts';

/** Celebrates what the server confirms while the page is open, and nothing from before. */
export function useMilestoneToasts(module: ModuleWithLessons, saved: ProgressRecord | undefined) {
  const watched = saved?.videoWatched ?? false;
  const completed = saved?.completed ?? false;
  const read = module.content.sections.every(({ id }) => saved?.sectionIds.includes(id));
  const quizAhead = module.quiz !== null && !saved?.quizCompleted && !completed;
  const previous = useRef({ watched, read, completed });

  useEffect(() => {
    const before = previous.current;
    previous.current = { watched, read, completed };

    if (watched && !before.watched) {
      showToast({
        title: 'Video Completed!',
        description: "Great! You've watched the instructional video.",
      });
    }
    if (read && !before.read && quizAhead) {
      showToast({
        title: 'Content Completed!',
        description: 'Scroll down to take the quiz and finish the module.',
      });
    }
    if (completed && !before.completed) {
      showToast({ title: 'Module Completed!', description: `You have finished ${module.title}.` });
    }
  }, [watched, read, completed, quizAhead, module.title]);
}
