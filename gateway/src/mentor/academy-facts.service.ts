import {
  type AcademyFacts,
  type AcademyRecordName,
  type AcademyRecords,
  type Account,
  type Actor,
  ifUnavailable,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CertificatesService } from '../certificates/certificates.service';
import { readProofs } from '../http/buyer-cookie';
import { OfferService } from '../offer/offer.service';
import { ResourcesService } from '../resources/resources.service';

type Loaders = { [Name in AcademyRecordName]: () => Promise<AcademyRecords[Name]> };

/** Fetches what a question about the academy needs. No other question waits for these services. */
@Injectable()
export class AcademyFactsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly certificates: CertificatesService,
    private readonly offer: OfferService,
    private readonly resources: ResourcesService,
  ) {}

  /** Undefined if the question is not about the academy. */
  async gather(
    asked: { question: string; courseId: string },
    user: Account,
    { actor, requestId }: RequestContext<Actor>,
    request: FastifyRequest,
  ): Promise<AcademyFacts | undefined> {
    // With no idempotency key, which is for the question itself to claim.
    const context = { actor, requestId };
    const found = await this.services
      .call('mentor.academy-topic', context, asked)
      .catch(ifUnavailable(null));
    if (!found) return undefined;

    const loaders = this.createLoaders(asked.courseId, user, context, request);
    const records: AcademyFacts['records'] = {};
    await Promise.all(
      found.needs.map(async (name) => {
        Object.assign(records, { [name]: await loaders[name]().catch(ifUnavailable(undefined)) });
      }),
    );

    const { role, courseIds, taughtCourseIds, accessMode, timeZone } = actor;
    const { hasPassword } = user;
    return {
      topic: found.topic,
      account: { role, courseIds, taughtCourseIds, accessMode, timeZone, hasPassword },
      records,
    };
  }

  private createLoaders(
    courseId: string,
    user: Account,
    context: RequestContext<Actor>,
    request: FastifyRequest,
  ): Loaders {
    const { services } = this;
    const proofs = readProofs(user, request);

    return {
      billing: async () => {
        const { orders, entitlements } = await services.call('payments.billing', context, proofs);
        return { orders, entitlements };
      },
      products: () => this.offer.listProducts(request, { courseId }),
      teams: async () =>
        (await services.call('payments.teams', context, proofs)).map(({ seats }) => ({
          seats: seats.length,
          taken: seats.filter(({ holderId }) => holderId).length,
          invited: seats.filter(({ invitation }) => invitation).length,
        })),
      certificate: async () => ({
        issued: await this.certificates.findOwn(courseId, context, proofs),
        ...(await services.call('progress.certificate-wait', context, { courseId })),
      }),
      stats: () => services.call('progress.stats', context, { courseId }),
      level: () => services.call('progress.level', context, null),
      studyPlan: () => services.call('accounts.study-plan', context, null),
      contact: async () => (await this.resources.getTexts(context)).contact,
    };
  }
}
