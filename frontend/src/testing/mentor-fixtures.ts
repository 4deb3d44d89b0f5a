import type { ChatAnswer, ChatMessage } from '@academy/api-types';
import { findDialog } from './dialogs';
import type { Answers } from './fake-api';
import { FakeStream } from './fake-stream';
import { builder } from './fixtures';
import { openApp } from './open-app';

export const CHAT = 'POST /api/ai-mentor/chat';
export const MESSAGES = 'GET /api/ai-mentor/messages';

export const anAnswer = builder<ChatAnswer>({
  id: 'a1',
  message: '> A person checks every draft.',
  suggestions: ['Tell me more'],
  citations: [
    {
      moduleId: 'basics',
      sectionId: 'drafts',
      title: 'About drafts',
      moduleTitle: 'The Basics',
      locked: false,
    },
  ],
  tools: [],
  source: 'course',
  fallback: null,
  stopped: false,
  contextType: 'question',
  isGap: false,
  place: null,
  timestamp: '2021-03-02T09:05:00.000Z',
});

export function anExchange(question: string, changes?: Partial<ChatAnswer>): ChatMessage[] {
  const { message, ...answer } = anAnswer(changes);
  return [
    { role: 'user', id: `to-${answer.id}`, content: question, timestamp: answer.timestamp },
    { ...answer, role: 'assistant', content: message, rating: null },
  ];
}

/** Opens the app and then the chat, whose answers the test writes to `stream`. */
export async function openChat(path = '/tools', answers: Answers = {}) {
  const stream = new FakeStream();
  const app = openApp(path, { [CHAT]: stream.answer, ...answers });
  await app.press('AI Mentor');
  const chat = await findDialog('AI Mentor');

  return {
    ...app,
    chat,
    stream,
    async ask(question: string) {
      await app.fill({ 'Your question': question });
      await app.user.keyboard('{Enter}');
    },
    finish: (changes?: Partial<ChatAnswer>) => stream.send({ type: 'done', ...anAnswer(changes) }),
  };
}
