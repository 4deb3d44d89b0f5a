import { useQuery } from '@tanstack/react-query';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { useCourseId } from '../../../shared/course/current-course';
import type { CurrentLesson } from '../../../shared/mentor/current-lesson';
import { useWording } from '../../../shared/site/use-wording';
import { buildExchanges } from '../conversation/exchanges';
import type { Conversation } from '../conversation/use-conversation';
import type { PageKind } from '../page-kind';
import { messagesQuery, staffQuestionsQuery } from '../queries';
import type { Suggestion } from '../suggestions/rules';
import type { WindowState } from '../use-chat-window';
import { ChatFrame } from './chat-frame';
import { ChatHeader } from './chat-header';
import { ClearDialog } from './clear-dialog';
import { Composer } from './composer';
import { Transcript } from './transcript';
import { useIsPhone } from './use-screen';
import { ABOUT_AI, ABOUT_ANYTHING, getWelcome } from './welcome';

export { askMentor } from '../conversation/ask-mentor';

interface Props {
  conversation: Conversation;
  pageKind: PageKind;
  lesson: CurrentLesson | null;
  suggestions: Suggestion[];
  state: WindowState;
  onState: (state: WindowState) => void;
  onClose: () => void;
  /** Closes it for a link that was followed, whose screen takes the focus. */
  onLeave: () => void;
}

export function Chat({
  conversation,
  pageKind,
  lesson,
  suggestions,
  state,
  onState,
  onClose,
  onLeave,
}: Props) {
  const courseId = useCourseId();
  const history = useQuery(messagesQuery(courseId));
  const staffQuestions = useQuery(staffQuestionsQuery(courseId));
  const say = useWording();
  const exchanges = buildExchanges(history.data ?? [], conversation.turn);
  const [isClearing, setClearing] = useState(false);

  const isPhone = useIsPhone();
  const layout = isPhone ? 'sheet' : state.layout;
  const isMinimized = layout === 'panel' && state.isMinimized;
  // Turning or narrowing the screen must not put a sheet over the page for a chat that was put away.
  const isHidden = isPhone && state.isMinimized;

  const input = useRef<HTMLTextAreaElement>(null);
  const log = useRef<HTMLDivElement>(null);
  // For when the control that had the focus goes. On a phone, the input would raise the keyboard.
  const takeFocus = useCallback(() => {
    (isPhone ? log : input).current?.focus({ preventScroll: true });
  }, [isPhone]);
  useLayoutEffect(takeFocus, [takeFocus, layout, isMinimized]);

  useLayoutEffect(() => {
    if (isHidden) onLeave();
  }, [isHidden, onLeave]);
  if (isHidden) return null;

  function clear() {
    setClearing(true);
  }

  return (
    <>
      <ChatFrame layout={layout} isMinimized={isMinimized} onClose={onClose}>
        <ChatHeader
          layout={layout}
          isMinimized={isMinimized}
          onState={onState}
          onClear={exchanges.length > 0 && !conversation.isPending ? clear : undefined}
          onClose={onClose}
        />
        {!isMinimized && (
          <>
            <Transcript
              ref={log}
              isFocusedFirst={isPhone}
              history={history}
              staffQuestions={staffQuestions}
              exchanges={exchanges}
              welcome={getWelcome(pageKind, lesson, say(ABOUT_AI, ABOUT_ANYTHING))}
              suggestions={suggestions}
              onAsk={(question) => {
                conversation.ask(question);
                takeFocus();
              }}
              onFollow={layout === 'panel' ? undefined : onLeave}
              takeFocus={takeFocus}
            />
            <Composer ref={input} conversation={conversation} takeFocus={takeFocus} />
          </>
        )}
      </ChatFrame>
      {isClearing && (
        <ClearDialog
          onCancel={() => {
            setClearing(false);
          }}
          onCleared={() => {
            flushSync(() => {
              conversation.forgetTurn();
              setClearing(false);
            });
            takeFocus();
          }}
        />
      )}
    </>
  );
}
