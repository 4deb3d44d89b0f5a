import type { ChatMessage, MentorMessage, UserMessage } from '@academy/api-types';

/** The latest question asked on this page, and how far its answer has come. */
export interface Turn {
  number: number;
  status: 'pending' | 'answered' | 'failed';
  question: UserMessage;
  /** The messages that were there before it. */
  earlierIds: string[];
  answerId?: string;
  text: string;
  error?: unknown;
}

export interface Exchange {
  key: string;
  question: UserMessage;
  answer?: MentorMessage;
  turn?: Turn;
}

type StoredExchange = Exchange & { answer: MentorMessage };

function pairMessages(messages: ChatMessage[]) {
  const exchanges: StoredExchange[] = [];
  for (const [index, answer] of messages.entries()) {
    const question = messages[index - 1];
    if (answer.role === 'assistant' && question?.role === 'user') {
      exchanges.push({ key: answer.id, question, answer });
    }
  }
  return exchanges;
}

/** The server stores an exchange before it names it, so at first only its words can tell. */
function isStoredCopy({ question, answer }: StoredExchange, turn: Turn) {
  if (turn.answerId) return answer.id === turn.answerId;
  return question.content === turn.question.content && !turn.earlierIds.includes(answer.id);
}

/** The stored conversation with the turn in it, once, and under one key from asking to answer. */
export function buildExchanges(messages: ChatMessage[], turn: Turn | null): Exchange[] {
  const stored = pairMessages(messages);
  if (!turn) return stored;

  const key = `turn-${turn.number}`;
  if (turn.status === 'answered') {
    return stored.map((each) => (isStoredCopy(each, turn) ? { ...each, key, turn } : each));
  }
  const others = stored.filter((each) => !isStoredCopy(each, turn));
  return [...others, { key, question: turn.question, turn }];
}
