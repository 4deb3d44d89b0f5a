import { Injectable } from '@nestjs/common';
import { TurnRepository } from '../conversation/turn.repository';
import { loadEnglish } from '../search/english';
import { mayBeFollowUp, recogniseTopic } from './recognition/recognise-topic';
import { REPLIES } from './replies/replies';

/** Tells the gateway whether a question is about the academy, and which records its answer needs. */
@Injectable()
export class AcademyTopicService {
  constructor(private readonly turns: TurnRepository) {}

  async find(question: string, learnerId: string, courseId: string) {
    await loadEnglish();
    const topic = recogniseTopic(question);
    if (!topic) return null;

    // After an answer about something in the course, "how much does it cost?" is about that thing.
    if (mayBeFollowUp(question, topic)) {
      const [last] = await this.turns.listLatest(learnerId, courseId, 1);
      if (last?.answer.source === 'course' || last?.answer.source === 'model') return null;
    }
    return { topic, needs: REPLIES[topic].needs };
  }
}
