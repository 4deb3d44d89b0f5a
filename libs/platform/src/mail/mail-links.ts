import { PermanentFailure } from '../jobs/job.queue';
import { hashOfToken } from '../token';
import type { Message } from './mailer.service';

/** A service that mails links provides its own, which knows where their hashes are stored. */
export class MailLinks {
  /** Whether the link has too little of its lifetime left to be sent. */
  isExpiring(_tokenHash: string): Promise<boolean> {
    return Promise.resolve(false);
  }

  /** Replaces the link's token, unless it has been used, withdrawn or replaced. */
  renew(_tokenHash: string): Promise<string | undefined> {
    return Promise.resolve(undefined);
  }
}

const WITHHELD = 'withheld:';

/** The token that ends a link, or what stands for it. A sign-in link has its `=` encoded. */
const TOKENS = /(?<=^https?:\/\/\S+token(?:=|%3D))(?:withheld:)?[\w-]{43}$/gm;

/** A message that is kept holds each token's hash in its place, so it lets nobody in. */
export function withholdLinks(message: Message): Message {
  const withhold = (token: string) =>
    token.startsWith(WITHHELD) ? token : WITHHELD + hashOfToken(token);
  return { ...message, text: message.text.replace(TOKENS, withhold) };
}

/** Gives new tokens to the links that were withheld, or that ran out while the message waited. */
export async function refreshLinks(message: Message, links: MailLinks): Promise<Message> {
  let { text } = message;

  for (const token of new Set(text.match(TOKENS))) {
    const isWithheld = token.startsWith(WITHHELD);
    const hash = isWithheld ? token.slice(WITHHELD.length) : hashOfToken(token);
    if (!isWithheld && !(await links.isExpiring(hash))) continue;

    const renewed = await links.renew(hash);
    if (!renewed) {
      throw new PermanentFailure('Its link has been used, withdrawn or replaced, or is too old.');
    }
    text = text.replaceAll(token, renewed);
  }
  return text === message.text ? message : { ...message, text };
}
