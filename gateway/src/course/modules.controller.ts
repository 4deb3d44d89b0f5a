import type { Caller, ModuleSummary } from '@academy/contracts';
import { Controller, Get, Header } from '@nestjs/common';
import { SlugParam } from '../http/input';
import { From } from '../sign-in/decorators';
import { Course, isLocked } from './course';

@Controller('api/modules')
export class ModulesController {
  constructor(private readonly course: Course) {}

  @Get()
  async list(@From() from: Caller): Promise<ModuleSummary[]> {
    const modules = await this.course.modules(from);
    return [...modules.values()].map((module) => ({
      ...module,
      locked: isLocked(module, from.actor),
    }));
  }

  @Get(':id')
  @Header('content-type', 'application/json; charset=utf-8')
  read(@SlugParam('id') id: string, @From() from: Caller) {
    return this.course.page(id, from);
  }
}
