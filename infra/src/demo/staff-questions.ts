import type { ChatAnswer, StaffQuestion } from '@academy/contracts';
import type { ApiClient } from './api.client';
import { SHOWN_LEARNER } from './personas';

/** By the learner's number. One is answered and saved for the mentor, and the others wait. */
const QUESTIONS: Partial<Record<number, { message: string; answer?: string }>> = {
  [SHOWN_LEARNER]: {
    message: 'Can I put the course through my books as a business expense?',
    answer:
      'Training for your own trade usually counts as one. Keep the receipt, and check with your accountant, since the rules differ by country.',
  },
  2: { message: 'Is any of this different for a charity that is run by volunteers?' },
  6: { message: 'My business partner is against all this. How would you win her over?' },
};

/** Has the learner send their question to the staff, if they have one. */
export async function askInstructor(number: number, learner: ApiClient, admin: ApiClient) {
  const { message, answer } = QUESTIONS[number] ?? {};
  if (!message) return;

  const { id: messageId } = await learner.post<ChatAnswer>('ai-mentor/chat', { message });
  const { id } = await learner.post<StaffQuestion>('ai-mentor/staff-questions', { messageId });
  if (!answer) return;

  await admin.post(`admin/mentor/staff-questions/${id}/replies`, { text: answer });
  await admin.post('admin/mentor/saved-answers', { question: message, answer, gapId: messageId });
}
