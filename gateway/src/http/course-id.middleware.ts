import { invalid } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';

interface Fields {
  courseId?: unknown;
}

const isFields = (body: unknown): body is Fields =>
  typeof body === 'object' && body !== null && Object.getPrototypeOf(body) === Object.prototype;

/**
 * Lets a write name its course in the query or in the body, whichever its route reads. A route that
 * overlooked the other would change the main course in place of the one that was meant.
 */
@Injectable()
export class CourseIdMiddleware {
  constructor({ httpAdapter }: HttpAdapterHost) {
    httpAdapter.getInstance<FastifyInstance>().addHook('preHandler', (request, _, done) => {
      if (request.method !== 'GET' && request.method !== 'HEAD') shareCourseId(request);
      done();
    });
  }
}

function shareCourseId(request: FastifyRequest): void {
  const query = request.query as Fields;
  const body = request.body === undefined ? {} : request.body;
  if (!isFields(body) || body.courseId === query.courseId) return;

  if (query.courseId === undefined) query.courseId = body.courseId;
  else if (body.courseId === undefined) request.body = { ...body, courseId: query.courseId };
  else throw invalid({ courseId: 'Is not the same in the query and in the body' });
}
