import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ReviewService } from './review.service';

@Controller()
export class ReviewController {
  constructor(private readonly review: ReviewService) {}

  @Answers('progress.review')
  read(asked: Asked<'progress.review'>) {
    return this.review.read(asked);
  }

  @Answers('progress.answer-review')
  answer(asked: Asked<'progress.answer-review'>) {
    return this.review.answer(asked.input, asked);
  }
}
