import type { CallRequest } from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Modules } from '../modules/module.service';
import { categories, listCategories } from './category.decider';

const STREAM = { name: 'categories', decider: categories, owner: 'categories' };

@Controller()
export class CategoriesController {
  constructor(
    private readonly store: EventStore,
    private readonly modules: Modules,
  ) {}

  @HandleCall('catalogue.list-categories')
  async list() {
    return listCategories((await this.store.load(STREAM)).state, await this.used());
  }

  @HandleCall('catalogue.add-category')
  async add(request: CallRequest<'catalogue.add-category'>) {
    const { name } = request.input;
    await this.store.execute(STREAM, { type: 'add', name, used: await this.used() }, request);
    return { name, moduleCount: 0 };
  }

  @HandleCall('catalogue.remove-category')
  async remove(request: CallRequest<'catalogue.remove-category'>) {
    const { name } = request.input;
    await this.store.execute(STREAM, { type: 'remove', name, used: await this.used() }, request);
  }

  private async used(): Promise<string[]> {
    return (await this.modules.inOrder()).map(({ outline }) => outline.category);
  }
}
