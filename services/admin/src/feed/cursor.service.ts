import { invalid, Refusal } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { FeedRepository } from './feed.repository';

/**
 * A cursor names a position and the event that is there. A position alone would hide from its
 * reader that the feed is another academy's, or that a restore has lost events that it has read.
 */
@Injectable()
export class CursorService {
  constructor(private readonly feedRepository: FeedRepository) {}

  async encode(position: number): Promise<string> {
    const event = await this.feedRepository.findByPosition(position);
    return Buffer.from(`${position}:${event?.id.slice(0, 8) ?? ''}`).toString('base64url');
  }

  async decode(cursor: string): Promise<number> {
    if (cursor === '') return 0;
    if (cursor === 'now') return this.feedRepository.findLastPosition();

    const [, digits] =
      /^(\d{1,15}):[\da-f]*$/.exec(Buffer.from(cursor, 'base64url').toString()) ?? [];
    if (!digits) throw invalid({ after: 'Must be the `next` of an earlier page, or `now`' });
    if (cursor === (await this.encode(Number(digits)))) return Number(digits);

    const message =
      'This cursor is of another academy, or newer than the backup that this one was restored from. ' +
      'Read from the beginning, and skip the ids that you have.';
    throw new Refusal(409, 'unknown_cursor', message, { after: 'Is not in this feed' });
  }
}
