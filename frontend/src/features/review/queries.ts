import type { ReviewAnswer } from '@academy/api-types';
import { api } from '../../shared/api/api-client';

export const answerReviewQuestion = (body: ReviewAnswer) =>
  api.post('/api/review/answers', { body });
