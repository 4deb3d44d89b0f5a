import { isListed } from '@academy/contracts';
import { SECOND, Settings, withTimeout } from '@academy/platform';
import fastifyStatic, { type FastifyStaticOptions } from '@fastify/static';
import { Inject, Injectable, NotFoundException, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ListingsService } from '../listings/listings.service';
import { WEB_ROOT } from '../platform.module';
import { ResourcesService } from '../resources/resources.service';
import { lookupContext } from '../routing';
import { SiteService } from '../site/site.service';
import { fillPage } from './fill-page';
import { readPageAddress } from './page-address';
import type { PageFacts } from './page-head';

/** Serves the built web app. In development there is none, and Vite serves it. */
@Injectable()
export class WebAppService implements OnModuleInit {
  private page?: string;

  constructor(
    @Inject(WEB_ROOT) private readonly root: string,
    private readonly adapterHost: HttpAdapterHost,
    private readonly catalogue: CatalogueService,
    private readonly site: SiteService,
    private readonly resources: ResourcesService,
    private readonly listings: ListingsService,
    private readonly settings: Settings,
  ) {}

  onModuleInit(): void {
    const pagePath = join(this.root, 'index.html');
    if (!existsSync(pagePath)) return;
    this.page = readFileSync(pagePath, 'utf8');
    this.serveStaticFiles();
  }

  async renderPage(request: FastifyRequest, nonce: string): Promise<string> {
    if (this.page === undefined) throw new NotFoundException();
    return fillPage(this.page, request.url, nonce, await this.gatherPageFacts(request));
  }

  /** No outage keeps the app's page from loading: it then makes no claims. */
  async gatherPageFacts(request: FastifyRequest): Promise<PageFacts> {
    const ifInTime = <T>(read: Promise<T>) => withTimeout(SECOND, read).catch(() => undefined);
    // The texts are read apart, so that a slow `payments` does not cost the page its name.
    const finding = this.findCourse(request);
    const [course, site, texts, catalogue] = await Promise.all([
      ifInTime(finding),
      ifInTime(finding.then((found) => this.site.get(request, found))),
      ifInTime(finding.then((found) => this.resources.getTexts(lookupContext(request), found))),
      ifInTime(this.listings.getStart(lookupContext(request))),
    ]);
    return { address: this.settings.address, course, site, texts, catalogue };
  }

  /** The page is the same for everyone, so it never speaks of a course that is not listed. */
  private async findCourse(request: FastifyRequest) {
    const context = lookupContext(request);
    const { slug, courseId = '' } = readPageAddress(request.url);
    const { courses } = await this.catalogue.get(context);
    const named = slug ? await this.listings.findBySlug(slug, context) : courses.get(courseId);
    if (named && isListed(named)) return named;

    const { first } = await this.listings.getStart(context);
    return first ? courses.get(first.id) : undefined;
  }

  private serveStaticFiles(): void {
    const server = this.adapterHost.httpAdapter.getInstance<FastifyInstance>();
    // Not awaited: that would make Fastify finish the routes before Nest has set its error handler.
    void server.register(fastifyStatic, {
      ...staticOptions(this.root, 'no-cache'),
      // A route for each file, so that no address is ever turned into a path.
      wildcard: false,
      globIgnore: ['**/*.br', '**/*.gz', 'index.html', 'assets/**'],
    });
    void server.register((scope) => serveAssets(scope, join(this.root, 'assets')));
  }
}

/** Hundreds of routes would slow each start, so the assets share one, which takes only their names. */
async function serveAssets(scope: FastifyInstance, folder: string): Promise<void> {
  if (!existsSync(folder)) return;

  const names = new Set(readdirSync(folder).filter((name) => !/\.(br|gz)$/.test(name)));
  scope.addHook<{ Params: { '*': string } }>('onRequest', (request, _, done) => {
    done(names.has(request.params['*']) ? undefined : new NotFoundException());
  });
  await scope.register(fastifyStatic, {
    // An asset's name holds a hash of its content.
    ...staticOptions(folder, 'public, max-age=31536000, immutable'),
    prefix: '/assets/',
  });
}

function staticOptions(root: string, cacheControl: string): FastifyStaticOptions {
  return {
    root,
    decorateReply: false,
    preCompressed: true,
    cacheControl: false,
    setHeaders(reply) {
      reply.header('cache-control', cacheControl);
    },
  };
}
