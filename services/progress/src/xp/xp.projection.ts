import type { EventOf, XpEntry } from '@academy/contracts';
import { Projection, type BatchProjection } from '@academy/event-sourcing';
import { XpRepository } from './xp.repository';

const EARNED = 'academy.progress.reward-earned.v1';
const SPENT = 'academy.progress.freeze-bought.v1';

type XpEvent = EventOf<typeof EARNED | typeof SPENT>;

/** Keeps each learner's XP history, and the totals that levels and the leaderboard read. */
@Projection()
export class XpProjection implements BatchProjection<XpEvent['type']> {
  readonly name = 'ledger';
  readonly version = 2;
  readonly tables = ['progress.ledger', 'progress.scores', 'progress.score_counts'];
  readonly types = [EARNED, SPENT] as const;

  constructor(private readonly repository: XpRepository) {}

  apply(events: XpEvent[]): Promise<void> {
    return this.repository.addEntries(events.map(toXpEntry));
  }
}

function toXpEntry(event: XpEvent): XpEntry & { learnerId: string } {
  if (event.type === EARNED) return event.data;
  const { learnerId, gems, day } = event.data;
  const key = `freeze:${event.streamversion}`;
  return { learnerId, key, kind: 'freeze', xp: 0, gems: -gems, day, at: event.time };
}
