import type { Caller } from '@academy/contracts';
import { Controller, Get, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { OutgoingHttpHeaders } from 'node:http';
import { From } from '../sign-in/decorators';
import { OpenPages } from './open-pages';

@Controller('api/live')
export class LiveController {
  constructor(private readonly pages: OpenPages) {}

  @Get()
  stream(@From() from: Caller, @Res() reply: FastifyReply): void {
    // The second header asks nginx not to buffer the stream.
    reply.hijack().headers({ 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' });
    reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);

    if (reply.request.method === 'HEAD') reply.raw.end();
    else this.pages.add(from.actor.id, reply.raw);
  }
}
