import { isAdminPermission, unauthorized } from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { SignInService } from '../sign-in/sign-in.service';
import { requireStaffPermission } from './require-staff-permission';

/** Refuses a body that is declared with `authorizeFirst` before it is read. */
@Injectable()
export class LargeBodyMiddleware {
  constructor({ httpAdapter }: HttpAdapterHost, signIns: SignInService) {
    // Here, since Nest has added the routes by the time that it calls `onModuleInit`.
    httpAdapter.getInstance<FastifyInstance>().addHook('onRoute', (route) => {
      const { body, permission, perCourse } = route.config?.declared ?? {};
      if (body?.kind !== 'json' || !body.authorizeFirst) return;
      if (!permission || !isAdminPermission(permission)) {
        throw new Error(`${route.url} has authorizeFirst, which needs an admin permission`);
      }

      route.preParsing = async (request) => {
        const signIn = await signIns.authenticate(request);
        if (!signIn) throw unauthorized();
        requireStaffPermission(signIn, permission, perCourse);
      };
    });
  }
}
