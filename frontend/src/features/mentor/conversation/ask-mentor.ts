import type { ChatAnswer, ChatInput, ChatPart } from '@academy/api-types';
import { apiUrl } from '../../../shared/api/api-url';
import { streamAnswer } from '../../../shared/api/stream-answer';

interface Listener {
  signal: AbortSignal;
  onStart: (id: string) => void;
  onText: (text: string) => void;
}

/** Asks, reports the answer as it is written, and resolves with the whole of it. */
export async function askMentor(body: ChatInput, listener: Listener): Promise<ChatAnswer> {
  const { type, ...answer } = await streamAnswer<ChatPart>(
    { path: apiUrl.post('/api/ai-mentor/chat'), body },
    {
      signal: listener.signal,
      onPart(part) {
        if (part.type === 'start') listener.onStart(part.id);
        if (part.type === 'text') listener.onText(part.text);
      },
    },
  );
  return answer;
}
