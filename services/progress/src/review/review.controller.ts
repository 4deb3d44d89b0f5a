import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ReviewService } from './review.service';

@Controller()
export class ReviewController {
  constructor(private readonly review: ReviewService) {}

  @HandleCall('progress.review')
  getRound(request: CallRequest<'progress.review'>) {
    return this.review.getRound(request);
  }

  @HandleCall('progress.answer-review')
  answer(request: CallRequest<'progress.answer-review'>) {
    return this.review.answer(request.input, request);
  }
}
