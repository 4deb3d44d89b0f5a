import type { Category, CategoryInput, RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { ModuleService } from '../modules/module.service';
import { categoryStream, listCategories } from './category.decider';

@Injectable()
export class CategoryService {
  constructor(
    private readonly store: EventStore,
    private readonly modules: ModuleService,
  ) {}

  async list(courseId: string): Promise<Category[]> {
    const { state } = await this.store.load(categoryStream(courseId));
    return listCategories(state, await this.listUsed(courseId));
  }

  async add({ courseId, name }: CategoryInput, context: RequestContext): Promise<Category> {
    const used = await this.listUsed(courseId);
    await this.store.execute(categoryStream(courseId), { type: 'add', name, used }, context);
    return { name, moduleCount: 0 };
  }

  async remove({ courseId, name }: CategoryInput, context: RequestContext): Promise<void> {
    const used = await this.listUsed(courseId);
    await this.store.execute(categoryStream(courseId), { type: 'remove', name, used }, context);
  }

  /** The category of each of the course's modules. */
  private async listUsed(courseId: string): Promise<string[]> {
    return (await this.modules.list(courseId)).map(({ category }) => category);
  }
}
