import type { EventOf } from '@academy/contracts';
import { Reaction } from '@academy/event-sourcing';
import { FeedStateRepository } from './feed-state.repository';
import { FeedService } from './feed.service';
import { lessonIn, selectPublishable } from './select-publishable';
import { TitleRepository } from './title.repository';
import { learnerIdIn, SOURCE_TYPES, type SourceEvent } from './to-public-events';

const PUBLISHED = 'academy.catalogue.module-published.v1';
type Cause = SourceEvent | EventOf<typeof PUBLISHED>;

/** Writes the feed. It is no projection: a rebuild would number it anew, under its readers. */
@Reaction()
export class FeedReaction implements Reaction<Cause['type']> {
  readonly types = [...SOURCE_TYPES, PUBLISHED] as const;

  constructor(
    private readonly feed: FeedService,
    private readonly feedState: FeedStateRepository,
    private readonly titles: TitleRepository,
  ) {}

  async react(causes: Cause[]): Promise<void> {
    const fresh = causes.filter((cause) => cause.type !== PUBLISHED);
    const hasNewTitles = fresh.length < causes.length;
    const events = [
      ...(await this.feedState.takeEarly(hasNewTitles ? null : fresh.map(learnerIdIn))),
      ...fresh,
    ];
    if (events.length === 0) return;

    const learners = await this.feedState.findLearners(events.map(learnerIdIn));
    const titles = await this.titles.load(events.map(lessonIn));
    const { publishable, early } = selectPublishable(events, learners, titles);

    await this.feed.append(publishable);
    await this.feedState.saveLearners(learners);
    if (early.length > 0) await this.feedState.keepEarly(early);
  }
}
