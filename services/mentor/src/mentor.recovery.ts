import { idsIn, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { TurnRepository } from './conversation/turn.repository';
import { GapRepository } from './gaps/gap.repository';
import { SavedAnswerRepository } from './saved-answers/saved-answer.repository';
import { StaffQuestionRepository } from './staff-questions/staff-question.repository';

/** Deletes again the learners' words that were deleted after the backup. */
@Injectable()
export class MentorRecovery implements Recovery {
  constructor(
    private readonly gaps: GapRepository,
    private readonly turns: TurnRepository,
    private readonly staffQuestions: StaffQuestionRepository,
    private readonly savedAnswers: SavedAnswerRepository,
  ) {}

  async recover({ entries }: Restore): Promise<string[]> {
    await this.gaps.deleteByIds(idsIn(entries, 'gap-deleted', 'id'));
    await this.savedAnswers.deleteByIds(idsIn(entries, 'saved-answer-deleted', 'id'));
    const withdrawn = await this.staffQuestions.deleteByIds(
      idsIn(entries, 'staff-question-deleted', 'id'),
    );
    const deleted = await this.turns.deleteByIds(idsIn(entries, 'turn-deleted', 'id'));
    return [
      ...tally('Questions to the mentor deleted again', deleted),
      ...tally('Questions to staff deleted again', withdrawn),
    ];
  }
}
