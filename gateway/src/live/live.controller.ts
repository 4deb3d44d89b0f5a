import type { Actor, RequestContext } from '@academy/contracts';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { beginEventStream } from '../http/event-stream';
import { Authorize, Context } from '../routing';
import { LiveService } from './live.service';

@Controller('api/live')
export class LiveController {
  constructor(private readonly live: LiveService) {}

  /**
   * @streams LiveNotice
   * @summary Follow hints to read again
   */
  @Get()
  @Authorize('signed-in')
  stream(@Context() context: RequestContext<Actor>, @Res() reply: FastifyReply): void {
    beginEventStream(reply);
    if (reply.request.method === 'HEAD') reply.raw.end();
    else this.live.subscribe(context.actor.id, reply.raw);
  }
}
