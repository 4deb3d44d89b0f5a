import { MAX_MODULE_BODY_MEGABYTES, unauthorized } from '@academy/contracts';
import type { FastifyInstance } from 'fastify';
import { adminRequired } from './authorization.guard';
import type { SignIns } from '../sign-in/sign-in.service';

const TAKES_MODULE = /^(POST \/api\/admin\/modules|PUT \/api\/admin\/modules\/:id)$/;

/** Guards run after a body has been read, and one this large is read only from an admin. */
export function acceptModuleBodies(server: FastifyInstance, signIns: SignIns): void {
  server.addHook('onRoute', (route) => {
    if (!TAKES_MODULE.test(`${String(route.method)} ${route.url}`)) return;

    route.bodyLimit = MAX_MODULE_BODY_MEGABYTES * 1024 * 1024;
    route.preParsing = async (request) => {
      const identity = await signIns.identify(request);
      if (!identity) throw unauthorized();
      if (identity.actor.role !== 'admin') throw adminRequired();
    };
  });
}
