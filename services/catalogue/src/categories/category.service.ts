import { type Category, PENDING_COURSE, type RequestContext } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { ModuleService } from '../modules/module.service';
import { categoryDecider, listCategories } from './category.decider';

const STREAM = { name: 'categories', decider: categoryDecider, owner: 'categories' };

@Injectable()
export class CategoryService {
  constructor(
    private readonly store: EventStore,
    private readonly modules: ModuleService,
  ) {}

  async list(): Promise<Category[]> {
    const { state } = await this.store.load(STREAM);
    return listCategories(state, await this.listUsed());
  }

  async add(name: string, context: RequestContext): Promise<Category> {
    await this.store.execute(STREAM, { type: 'add', name, used: await this.listUsed() }, context);
    return { name, moduleCount: 0 };
  }

  async remove(name: string, context: RequestContext): Promise<void> {
    await this.store.execute(
      STREAM,
      { type: 'remove', name, used: await this.listUsed() },
      context,
    );
  }

  /** The category of each module. */
  private async listUsed(): Promise<string[]> {
    return (await this.modules.list(PENDING_COURSE.id)).map(({ category }) => category);
  }
}
