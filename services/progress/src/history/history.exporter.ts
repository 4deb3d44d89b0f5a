import type { CallRequest, AttemptEvent, QuizAttempt } from '@academy/contracts';
import { HandleCall, Clock, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { sittingsOf } from '../assessment/assessment.projection';
import { BookmarkRepository } from '../bookmarks/bookmark.repository';
import { Certificates } from '../certificates/certificate.service';
import { Outcomes } from '../outcomes/outcome.service';
import { viewOf } from '../quiz/quiz-attempt.view';
import { quizAttempt } from '../quiz/quiz-attempt.decider';
import { cardsOf } from '../review/card.projection';

const MODULES = `
  select module_id as "moduleId", section_ids as "sectionIds", video_watched as "videoWatched",
    quiz_score as "quizScore", quiz_passed as "quizPassed", completed,
    seconds_studied as "secondsStudied", updated_at as "updatedAt"
  from progress.module_progress where learner_id = $1 order by updated_at`;

/** When each thing happened. The events' own data stays inside, as some of it is answer keys. */
const HISTORY = `
  select split_part(type, '.', 3) as event, time, data->>'moduleId' as "moduleId",
    data->>'sectionId' as "sectionId"
  from progress.events where key = $1 and type <> 'academy.progress.time-studied.v1'
  order by position`;

const ATTEMPTS = `
  select json_agg(json_build_object('type', type, 'data', data) order by version) as events
  from progress.events where key = $1 and stream like 'attempt-%'
  group by stream order by min(position)`;

@Controller()
export class PersonalDataController {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly bookmarks: BookmarkRepository,
    private readonly outcomes: Outcomes,
    private readonly certificates: Certificates,
  ) {}

  @HandleCall('progress.personal-data')
  async read({ input: { userId } }: CallRequest<'progress.personal-data'>) {
    const select = (sql: string) => this.db.query<Record<string, unknown>>(sql, [userId]);
    const column = async (value: string, table: string, order = '1') => {
      const sql = `select ${value} as value from progress.${table} where learner_id = $1 order by ${order}`;
      return (await select(sql)).map((row) => row.value);
    };

    return {
      modules: await select(MODULES),
      bookmarks: await this.bookmarks.all(userId),
      quizAttempts: await this.attemptsOf(userId),
      studyTime: await select(
        'select day::text, seconds from progress.daily_time where learner_id = $1 order by day',
      ),
      streakDays: await column('day::text', 'streak_days'),
      streakFreezesBought: await column('day', 'freezes'),
      rewards: await column('entry', 'ledger', "entry->>'at'"),
      questsAndChallenges: await column('pursuit', 'pursuits', 'last_day'),
      onLeaderboard: (await column('learner_id', 'off_leaderboard')).length === 0,
      assessments: await sittingsOf(this.db, userId),
      reviewCards: await cardsOf(this.db, userId),
      businessMetrics: await this.outcomes.all('metric', userId),
      roiRecords: await this.outcomes.all('roi', userId),
      certificate: await this.certificates.find('learner_id', userId),
      history: await select(HISTORY),
    };
  }

  private async attemptsOf(learnerId: string): Promise<QuizAttempt[]> {
    const streams = await this.db.query<{ events: AttemptEvent[] }>(ATTEMPTS, [learnerId]);
    return streams.flatMap(({ events }) => {
      const attempt = events.reduce(quizAttempt.evolve, quizAttempt.initial);
      return attempt ? viewOf(attempt, this.clock.now()) : [];
    });
  }
}
