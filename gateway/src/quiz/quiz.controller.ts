import { QuizAnswer, type InputOf } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course.service';
import { SlugParam, UuidParam } from '../http/input';
import { Access } from '../access/access.service';
import { Context, type Asker } from '../routing/context.decorator';

type AttemptCall = `progress.${'read-attempt' | 'answer-question' | 'submit-attempt'}`;

/** @tag progress */
@Controller('api')
export class QuizController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly access: Access,
  ) {}

  /** @summary Start a quiz attempt, or get the open one */
  @Post('modules/:id/quiz-attempts')
  @HttpCode(200)
  async start(@SlugParam('id') moduleId: string, @Context() context: Asker) {
    const { version } = await this.course.open(moduleId, context);
    return this.services.call('progress.start-attempt', context, { moduleId, version });
  }

  /** @summary Get the open attempt, else the last pass or failure */
  @Get('modules/:id/quiz-attempts/latest')
  async latest(@SlugParam('id') moduleId: string, @Context() context: Asker) {
    await this.course.open(moduleId, context);
    return this.services.call('progress.latest-attempt', context, { moduleId });
  }

  @Get('quiz-attempts/:id')
  read(@UuidParam('id') attemptId: string, @Context() context: Asker) {
    return this.onAttempt('progress.read-attempt', context, { attemptId });
  }

  /** @summary Answer a question */
  @Put('quiz-attempts/:id/answers/:questionId')
  answer(
    @UuidParam('id') attemptId: string,
    @SlugParam('questionId') questionId: string,
    @Body() { option }: QuizAnswer,
    @Context() context: Asker,
  ) {
    return this.onAttempt('progress.answer-question', context, { attemptId, questionId, option });
  }

  @Post('quiz-attempts/:id/submit')
  @HttpCode(200)
  submit(@UuidParam('id') attemptId: string, @Context() context: Asker) {
    return this.onAttempt('progress.submit-attempt', context, { attemptId });
  }

  /** These name no module, so it is `progress` that finds the lock. */
  private onAttempt<Name extends AttemptCall>(name: Name, context: Asker, input: InputOf<Name>) {
    return this.access.attempt(context, (context) => this.services.call(name, context, input));
  }
}
