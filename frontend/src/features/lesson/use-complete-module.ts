import type { ModuleWithLessons, Section } from '@academy/api-types';
import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { pathInCourse } from '../../shared/course/current-course';
import type { ModuleWork } from '../../shared/course/use-module-work';
import { exercisePath } from '../../shared/exercises/paths';
import { modulePath } from '../../shared/lib/paths';
import { useSaveQueue, useUnsaved } from '../../shared/saving/saving-provider';
import { showToast } from '../../shared/ui/toasts';

interface Options {
  module: ModuleWithLessons;
  work: ModuleWork;
  isVideoUnplayable: boolean;
  onVideo: () => void;
  onQuiz: () => void;
}

/** Completes the section on show and a video that cannot play. Then leads to what is left, or out. */
export function useCompleteModule({ module, work, isVideoUnplayable, onVideo, onQuiz }: Options) {
  const queue = useSaveQueue();
  const navigate = useNavigate();
  const { stalled } = useUnsaved();
  const isCompleted = work.saved?.completed ?? false;
  const moduleId = module.id;
  const listPath = pathInCourse('/courses', module.courseId);

  // It waits for the server's word, which is what this page celebrates.
  const [isLeaving, setLeaving] = useState(false);
  useEffect(() => {
    if (isLeaving && (isCompleted || stalled)) void navigate(listPath);
  }, [isLeaving, isCompleted, stalled, navigate, listPath]);

  function leadTo(step: string, go: () => void) {
    showToast({
      tone: 'info',
      title: 'Not finished yet',
      description: `${step} to complete this module.`,
    });
    go();
  }

  return (shown: Section) => {
    const isTodo = ({ id }: Section) => work.section(id) === 'todo';
    const isVideoTodo = module.hasVideo && work.video === 'todo' && !isCompleted;
    if (isTodo(shown)) queue.add({ kind: 'section', moduleId, sectionId: shown.id });
    if (isVideoTodo && isVideoUnplayable) queue.add({ kind: 'video', moduleId });

    const unread = module.content.sections.find((each) => each.id !== shown.id && isTodo(each));
    const undone = module.content.sections.find(
      ({ id, exercise }) => exercise?.required && !work.saved?.exerciseIds.includes(id),
    );
    if (isCompleted) setLeaving(true);
    else if (unread) {
      leadTo(`Finish "${unread.title}"`, () => void navigate(modulePath(moduleId, unread.id)));
    } else if (isVideoTodo && !isVideoUnplayable) leadTo('Watch the video', onVideo);
    else if (module.quiz && !work.saved?.quizCompleted) leadTo('Pass the quiz', onQuiz);
    else if (undone?.exercise) {
      const { title, review } = undone.exercise;
      const step =
        review === 'staff'
          ? `Have the exercise "${title}" passed`
          : `Finish the exercise "${title}"`;
      leadTo(step, () => void navigate(exercisePath(moduleId, undone.id)));
    } else setLeaving(true);
  };
}
