import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { withoutMarks } from '../privacy/anonymise';
import { termsOf } from '../search/words';

/** Questions that found no answer, or a poor one. They outlast the conversation that they were in. */
@Injectable()
export class Gaps {
  constructor(private readonly db: Database) {}

  async add(id: string, learnerId: string, question: string): Promise<void> {
    const subject = [...new Set(termsOf(withoutMarks(question)))].sort().join(' ') || question;
    await this.db.query('insert into mentor.gaps values ($1, $2, $3, $4) on conflict do nothing', [
      id,
      learnerId,
      question,
      subject,
    ]);
  }

  async remove(id: string): Promise<void> {
    await this.db.query('delete from mentor.gaps where id = $1', [id]);
  }
}
