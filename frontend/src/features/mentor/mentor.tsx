import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLocation } from 'react-router-dom';
import { useCourseId } from '../../shared/course/current-course';
import { useCurrentLesson } from '../../shared/mentor/current-lesson';
import type { Turn } from './conversation/exchanges';
import { useConversation } from './conversation/use-conversation';
import { MentorButton } from './mentor-button';
import { getPageKind } from './page-kind';
import { staffQuestionsQuery } from './queries';
import { NudgeBubble } from './suggestions/nudge-bubble';
import { listSuggestions } from './suggestions/rules';
import { useLearnerState } from './suggestions/use-learner-state';
import { useNudge } from './suggestions/use-nudge';
import { useChatWindow } from './use-chat-window';

/** Whether a reply has come since the conversation was last in view. */
function useHasUnread(turn: Turn | null, isInView: boolean) {
  const [seen, setSeen] = useState(turn);
  const isNew = turn !== null && turn.status !== 'pending' && turn !== seen;
  if (isNew && isInView) setSeen(turn);
  return isNew && !isInView;
}

/** Each course has its own conversation, so a change of course puts the chat away. */
export function Mentor() {
  const courseId = useCourseId();
  return <CourseMentor key={courseId} courseId={courseId} />;
}

function CourseMentor({ courseId }: { courseId: string }) {
  const { pathname, hash } = useLocation();
  const pageKind = getPageKind(pathname);
  const lesson = useCurrentLesson();
  const button = useRef<HTMLButtonElement>(null);
  const { opened, state, setState, open, close } = useChatWindow();
  // Without the query, which on some screens holds a token or a payment's secret.
  const conversation = useConversation(courseId, {
    currentPage: pathname,
    currentModule: lesson?.moduleId,
    currentSection: lesson?.sectionId,
  });
  const hasUnread = useHasUnread(conversation.turn, opened !== null && !state.isMinimized);
  const hasReply = useQuery(staffQuestionsQuery(courseId)).data?.some(({ isUnread }) => isUnread);
  const replier = hasReply ? 'The instructor' : 'Your mentor';

  const learnerState = useLearnerState(pageKind, lesson, conversation.turn);
  const suggestions = learnerState ? listSuggestions(learnerState) : [];
  const { nudge, hasPopup, dismiss } = useNudge(learnerState, suggestions);
  const mayNudge = !opened && !conversation.isPending;

  async function openChat(question?: string) {
    if (!(await open())) return;
    dismiss();
    if (question) conversation.ask(question);
  }

  // The mail about an instructor's answer links to this.
  const openLinkedChat = useEffectEvent(open);
  useEffect(() => {
    if (hash === '#mentor') void openLinkedChat();
  }, [hash]);

  function closeChat() {
    dismiss();
    // Nothing behind a modal can take the focus until the modal has gone.
    flushSync(close);
    button.current?.focus({ preventScroll: true });
  }

  return (
    // On a narrow screen, the bubble and the button are cells of the bottom bar's grid.
    <div className="flex-col items-end gap-3 p-6 pt-0 max-md:contents md:flex">
      <div aria-live="polite" className="col-span-full row-start-2 min-w-0">
        {nudge && mayNudge && (
          <NudgeBubble
            nudge={nudge}
            onAction={() => void openChat(nudge.action.question)}
            onDismiss={() => {
              dismiss();
              button.current?.focus({ preventScroll: true });
            }}
          />
        )}
      </div>
      <div className="col-start-2 row-start-3 flex items-center max-md:border-t max-md:pr-2 max-md:pl-1">
        <MentorButton
          ref={button}
          isOpen={opened !== null}
          hasPopup={hasPopup && mayNudge}
          unreadFrom={hasReply || hasUnread ? replier : undefined}
          onClick={opened ? closeChat : () => void openChat()}
          onKeyDown={({ key }) => {
            if (key === 'Escape') closeChat();
          }}
        />
      </div>
      {opened && (
        <opened.Chat
          conversation={conversation}
          pageKind={pageKind}
          lesson={lesson}
          suggestions={suggestions}
          state={state}
          onState={setState}
          onClose={closeChat}
          onLeave={close}
        />
      )}
    </div>
  );
}
