import type { ChatAnswer, ChatPart } from '@academy/contracts';
import { request } from 'node:http';
import { readBody, type Client } from './client';
import { readEvents } from './live-stream';
import { requireAddress } from './require-address';

const CHAT = '/api/ai-mentor/chat';

export const ask = (client: Client, message: string, context?: object) =>
  readBody<ChatAnswer>(client.post(CHAT, { message, context }));

/** Asks for an answer as server-sent events. */
export async function askInParts({ url, cookie }: Client, message: string) {
  const headers = { cookie, accept: 'text/event-stream', 'content-type': 'application/json' };
  const sent = request(requireAddress(url, CHAT) + CHAT, { method: 'POST', headers, agent: false });
  const { events, ...stream } = await readEvents(sent.end(JSON.stringify({ message })));
  return { ...stream, parts: events as ChatPart[] };
}
