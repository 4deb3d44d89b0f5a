import type { Origin, Site } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Controller, Get } from '@nestjs/common';
import { FromVisitor, Public } from '../sign-in/decorators';
import { Course } from './course';

@Controller('api/site')
export class SiteController {
  constructor(
    private readonly course: Course,
    private readonly settings: Settings,
  ) {}

  @Public()
  @Get()
  async read(@FromVisitor() from: Origin): Promise<Site> {
    const modules = await this.course.modules(from);
    return {
      accessMode: this.settings.ACCESS_MODE,
      singleSignOn: this.settings.OIDC_ISSUER !== undefined,
      modules: [...modules.values()].map(
        ({ id, title, description, category, estimatedMinutes, imageUrl, preview }) => ({
          id,
          title,
          description,
          category,
          estimatedMinutes,
          imageUrl,
          preview,
        }),
      ),
    };
  }
}
