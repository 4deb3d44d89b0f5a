import type { ChatAnswer, ChatContext } from '@academy/api-types';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { inCourse } from '../../../shared/course/current-course';
import { createStore } from '../../../shared/lib/store';
import { cacheExchange, messagesQuery } from '../queries';
import type { Turn } from './exchanges';

export type Conversation = ReturnType<typeof useConversation>;

/** Stands in until the server's notice brings the answer as it was saved. */
const stoppedAnswer = (id: string, text: string): ChatAnswer => ({
  id,
  message: text,
  suggestions: [],
  citations: [],
  tools: [],
  source: text ? 'model' : 'none',
  fallback: null,
  stopped: true,
  contextType: 'question',
  isGap: false,
  place: null,
  timestamp: new Date().toISOString(),
});

/** What must outlast the chat's window: the draft, and the answer that is being written. */
export function useConversation(courseId: string, context: ChatContext) {
  const client = useQueryClient();
  // A store, so that typing renders the input and not the whole conversation.
  const [draft] = useState(() => createStore(''));
  const [turn, setTurn] = useState<Turn | null>(null);
  const asked = useRef(0);
  const inFlight = useRef<AbortController>(null);

  useEffect(() => () => inFlight.current?.abort(), []);

  async function send(message: string, signal: AbortSignal) {
    asked.current += 1;
    const number = asked.current;
    const timestamp = new Date().toISOString();
    let current: Turn = {
      number,
      status: 'pending',
      question: { role: 'user', id: `question-${number}`, content: message, timestamp },
      earlierIds: client.getQueryData(messagesQuery(courseId).queryKey)?.map(({ id }) => id) ?? [],
      text: '',
    };
    setTurn(current);

    function update(changes: Partial<Turn>) {
      current = { ...current, ...changes };
      setTurn(current);
    }

    function finish(answer: ChatAnswer) {
      cacheExchange(client, courseId, current.question, answer);
      update({ status: 'answered', answerId: answer.id });
    }

    const onStart = (answerId: string) => {
      update({ answerId });
    };
    const onText = (text: string) => {
      update({ text: current.text + text });
    };

    try {
      // It is there already, as only an open chat asks. This keeps it out of the first bundle.
      const { askMentor } = await import('../chat/chat');
      finish(
        await askMentor({ message, context, ...inCourse(courseId) }, { signal, onStart, onText }),
      );
    } catch (error) {
      if (!signal.aborted) update({ status: 'failed', error });
      else if (current.answerId) finish(stoppedAnswer(current.answerId, current.text));
      else {
        // The server may never have had the question, so it goes back to the learner.
        setTurn(null);
        if (!draft.get()) draft.set(message);
      }
    }
  }

  return {
    draft,
    turn,
    isPending: turn?.status === 'pending',
    ask: (question: string) => {
      if (inFlight.current) return;
      inFlight.current = new AbortController();
      void send(question, inFlight.current.signal).finally(() => {
        inFlight.current = null;
      });
    },
    stop: () => inFlight.current?.abort(),
    forgetTurn: () => {
      setTurn(null);
    },
  };
}
