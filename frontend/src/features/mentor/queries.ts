import type { ChatAnswer, ChatMessage, UserMessage } from '@academy/contracts';
import type { QueryClient } from '@tanstack/react-query';
import { userQuery } from '../../shared/account/user';
import { messagesQuery, refreshMessages } from '../../shared/mentor/queries';

const { queryKey } = messagesQuery;

/** Takes in what a write has changed. */
export function changeMessages(client: QueryClient, change: (old: ChatMessage[]) => ChatMessage[]) {
  const state = client.getQueryState(queryKey);
  const isBehind = !state?.data || state.isInvalidated;
  // A read that began before this write would bring the older state back.
  void client.cancelQueries({ queryKey });
  client.setQueryData(queryKey, (old = []) => change(old));
  if (isBehind) void refreshMessages(client);
}

export function keepExchange(client: QueryClient, question: UserMessage, answer: ChatAnswer) {
  const { message, ...rest } = answer;
  const reply: ChatMessage = { ...rest, role: 'assistant', content: message, rating: null };

  changeMessages(client, (messages) =>
    messages.some(({ id }) => id === reply.id)
      ? messages.map((old) => (old.id === reply.id ? reply : old))
      : [...messages, question, reply],
  );
  client.setQueryData(
    userQuery.queryKey,
    (user) => user && { ...user, lastMentorInteraction: answer.timestamp },
  );
}
