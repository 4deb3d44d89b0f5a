import { type BeforeApplicationShutdown, Global, Module } from '@nestjs/common';
import { APP_FILTER, APP_PIPE } from '@nestjs/core';
import { BodyMiddleware } from './body.middleware';
import { CourseIdMiddleware } from './course-id.middleware';
import { HttpErrorFilter } from './http-error.filter';
import { HttpListener } from './http-listener';
import { InputPipe } from './input.pipe';
import { RateLimitService } from './rate-limit.service';
import { RequestMiddleware } from './request.middleware';

@Global()
@Module({
  providers: [
    { provide: APP_PIPE, useClass: InputPipe },
    { provide: APP_FILTER, useClass: HttpErrorFilter },
    RequestMiddleware,
    BodyMiddleware,
    CourseIdMiddleware,
    RateLimitService,
  ],
  exports: [RateLimitService],
})
export class HttpModule implements BeforeApplicationShutdown {
  constructor(private readonly listener: HttpListener) {}

  /** Answers the requests that have begun. Features end their long ones in `onModuleDestroy`. */
  beforeApplicationShutdown(): Promise<void> {
    return this.listener.close();
  }
}
