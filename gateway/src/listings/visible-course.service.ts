import {
  canSeeCourse,
  ifUnavailable,
  isListed,
  MAIN_COURSE_ID,
  notFound,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { AccessService } from '../access/access.service';
import { CatalogueService, type CourseWithModules } from '../catalogue/catalogue.service';
import { readProofs } from '../http/buyer-cookie';
import { lookupContext } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';
import { ListingsService } from './listings.service';

/**
 * Finds a course that the caller may know of, on a public route too. It asks who they are only if the
 * course is not listed.
 */
@Injectable()
export class VisibleCourseService {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly listings: ListingsService,
    private readonly signIns: SignInService,
    private readonly access: AccessService,
  ) {}

  async find(request: FastifyRequest, courseId: string): Promise<CourseWithModules | undefined> {
    const course = (await this.catalogue.get(lookupContext(request))).courses.get(courseId);
    return course && (await this.canSee(request, course)) ? course : undefined;
  }

  async get(request: FastifyRequest, courseId: string): Promise<CourseWithModules> {
    const course = await this.find(request, courseId);
    if (!course) throw notFound('Course');
    return course;
  }

  /** With no id, it refuses nobody: it gives the main course, or else the first listed one, if any. */
  async getOrDefault(
    request: FastifyRequest,
    courseId?: string,
  ): Promise<CourseWithModules | undefined> {
    if (courseId !== undefined) return this.get(request, courseId);

    const main = await this.find(request, MAIN_COURSE_ID).catch(ifUnavailable(undefined));
    if (main) return main;
    const { first } = await this.listings.getStart(lookupContext(request));
    return first ? this.find(request, first.id) : undefined;
  }

  private async canSee(request: FastifyRequest, course: CourseWithModules): Promise<boolean> {
    if (isListed(course)) return true;
    const signIn = request.user ?? (await this.signIns.authenticate(request));
    if (!signIn) return false;

    const context = { actor: signIn.actor, requestId: request.id };
    const proofs = readProofs(signIn.user, request);
    const { actor } = await this.access.recheckEnrolment(context, proofs, course);
    return canSeeCourse(actor, course);
  }
}
