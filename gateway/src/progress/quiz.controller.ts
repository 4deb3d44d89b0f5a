import { QuizAnswer, type Caller } from '@academy/contracts';
import { Services } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Post, Put } from '@nestjs/common';
import { Course } from '../course/course';
import { SlugParam, UuidParam } from '../http/input';
import { From } from '../sign-in/decorators';

@Controller('api')
export class QuizController {
  constructor(
    private readonly services: Services,
    private readonly course: Course,
  ) {}

  @Post('modules/:id/quiz-attempts')
  @HttpCode(200)
  async start(@SlugParam('id') moduleId: string, @From() from: Caller) {
    const { version } = await this.course.open(moduleId, from);
    return this.services.call('progress.start-attempt', from, { moduleId, version });
  }

  @Get('modules/:id/quiz-attempts/latest')
  async latest(@SlugParam('id') moduleId: string, @From() from: Caller) {
    await this.course.open(moduleId, from);
    return this.services.call('progress.latest-attempt', from, { moduleId });
  }

  @Get('quiz-attempts/:id')
  read(@UuidParam('id') attemptId: string, @From() from: Caller) {
    return this.services.call('progress.read-attempt', from, { attemptId });
  }

  @Put('quiz-attempts/:id/answers/:questionId')
  answer(
    @UuidParam('id') attemptId: string,
    @SlugParam('questionId') questionId: string,
    @Body() { option }: QuizAnswer,
    @From() from: Caller,
  ) {
    return this.services.call('progress.answer-question', from, { attemptId, questionId, option });
  }

  @Post('quiz-attempts/:id/submit')
  @HttpCode(200)
  submit(@UuidParam('id') attemptId: string, @From() from: Caller) {
    return this.services.call('progress.submit-attempt', from, { attemptId });
  }
}
