import { notFound, type CallRequest } from '@academy/contracts';
import { titleWithoutComments, withoutHtmlComments } from '@academy/contracts/markdown';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { lessonsOf } from './module.view';
import { Modules } from './module.service';

/** The course as learners get it. */
@Controller()
export class ReadingController {
  constructor(private readonly modules: Modules) {}

  @HandleCall('catalogue.outlines')
  async outlines() {
    return (await this.modules.inOrder())
      .filter(({ status }) => status === 'published')
      .map(({ outline }, index, all) => ({
        ...titleWithoutComments(outline),
        content: { sections: outline.content.sections.map(titleWithoutComments) },
        description: withoutHtmlComments(outline.description),
        objectives: outline.objectives.map(withoutHtmlComments).filter(Boolean),
        moduleNumber: index + 1,
        totalModules: all.length,
      }));
  }

  @HandleCall('catalogue.lessons')
  async lessons({ input }: CallRequest<'catalogue.lessons'>) {
    const module = await this.modules.read(input.moduleId);
    if (module.status !== 'published') throw notFound('Module');
    return { version: module.version, lessons: await lessonsOf(module) };
  }
}
