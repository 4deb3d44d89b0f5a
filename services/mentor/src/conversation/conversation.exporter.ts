import type { CallRequest } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';

@Controller()
export class PersonalDataController {
  constructor(private readonly db: Database) {}

  @HandleCall('mentor.personal-data')
  async read({ input: { userId } }: CallRequest<'mentor.personal-data'>) {
    const select = (sql: string) => this.db.query(sql, [userId]);

    return {
      // The words of a conversation that was cleared are gone, and its times and ratings are not.
      conversation: await select(
        `select asked_at as "askedAt", question, answer->>'message' as answer, source, rating
         from mentor.exchanges left join mentor.turns using (id)
         where exchanges.learner_id = $1 order by asked_at, position`,
      ),
      questionsShownToAdmins: await select(
        `select asked_at as "askedAt", question from mentor.gaps join mentor.exchanges using (id)
         where gaps.learner_id = $1 order by asked_at`,
      ),
    };
  }
}
