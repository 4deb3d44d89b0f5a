import type { CallRequest, PromptReply } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { ModelClient } from '../model/model.client';
import type { Prompt } from '../model/prompt';
import { ModelUseService } from './model-use.service';

/** Runs a lesson's prompt as the learner filled it in. Neither it nor the reply is stored. */
@Injectable()
export class PromptRunService {
  constructor(
    private readonly uses: ModelUseService,
    private readonly model: ModelClient,
  ) {}

  async run(request: CallRequest<'mentor.run-prompt'>): Promise<PromptReply> {
    const { input, emit, stopped, requestId } = request;
    const id = await this.uses.begin({ purpose: 'prompt', courseId: input.courseId }, request);
    emit({ type: 'start' });

    const messages: Prompt = [
      ...input.earlier.flatMap(({ prompt, reply }): Prompt => [
        { role: 'user', content: prompt },
        { role: 'assistant', content: reply },
      ]),
      { role: 'user', content: input.prompt },
    ];
    const result = await this.model.complete(messages, {
      onText(text) {
        emit({ type: 'text', text });
      },
      stopped,
      requestId,
      learnerText: messages.map(({ content }) => content).join('\n'),
    });
    await this.uses.finish(id, result, request);
    return { text: result.text };
  }
}
