import type { Actor, RequestContext } from '@academy/contracts';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { beginEventStream } from '../http/event-stream';
import { Context } from '../routing/context.decorator';
import { OpenPages } from './live.service';

@Controller('api/live')
export class LiveController {
  constructor(private readonly pages: OpenPages) {}

  /**
   * @streams LiveNotice
   * @summary Follow hints to read again
   */
  @Get()
  stream(@Context() context: RequestContext<Actor>, @Res() reply: FastifyReply): void {
    beginEventStream(reply);
    if (reply.request.method === 'HEAD') reply.raw.end();
    else this.pages.add(context.actor.id, reply.raw);
  }
}
