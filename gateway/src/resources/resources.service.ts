import type { CatalogueResources } from '@academy/contracts';
import { Notices, ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Copy } from '../caching/answer.cache';

/** The tools, case studies, templates and site texts, kept in memory. */
@Injectable()
export class Resources extends Copy<CatalogueResources> {
  constructor(services: ServiceClient, notices: Notices) {
    super(notices, 'site', (context) => services.call('catalogue.resources', context, null));
  }
}
