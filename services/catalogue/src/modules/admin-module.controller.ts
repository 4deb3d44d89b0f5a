import type { CallRequest, ModuleInput } from '@academy/contracts';
import { HandleCall, Database } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { randomBytes, randomUUID } from 'node:crypto';
import { Files } from '../files/file.service';
import { MEDIA_FIELDS, moduleFileLink } from '../files/links';
import { existing } from './module.decider';
import { Modules, streamOf } from './module.service';
import { renumber } from './renumber';

const newIdSeed = () => randomBytes(5).toString('hex');

/** The course as admins get it. */
@Controller()
export class EditingController {
  constructor(
    private readonly db: Database,
    private readonly modules: Modules,
    private readonly files: Files,
  ) {}

  @HandleCall('catalogue.list-modules')
  async list() {
    return (await this.modules.inOrder()).map(({ outline, status, createdAt }) => ({
      ...outline,
      status,
      createdAt: createdAt.toISOString(),
    }));
  }

  @HandleCall('catalogue.read-module')
  read({ input }: CallRequest<'catalogue.read-module'>) {
    return this.modules.read(input.moduleId);
  }

  @HandleCall('catalogue.create-module')
  create(request: CallRequest<'catalogue.create-module'>) {
    return this.db.transaction(async () => {
      const moduleId = randomUUID();
      const input = await this.withOwnMedia(moduleId, request.input);
      const lastNumber = await this.modules.lastNumber();
      const command = { type: 'create', moduleId, input, idSeed: newIdSeed(), lastNumber } as const;
      return existing((await this.modules.execute(moduleId, command, request)).state);
    });
  }

  @HandleCall('catalogue.edit-module')
  edit(request: CallRequest<'catalogue.edit-module'>) {
    return this.db.transaction(async () => {
      const { moduleId } = request.input;
      const changes = await this.withOwnMedia(moduleId, request.input.changes);
      const command = { type: 'edit', changes, idSeed: newIdSeed() } as const;
      return existing((await this.modules.execute(moduleId, command, request)).state);
    });
  }

  @HandleCall('catalogue.order-modules')
  order(request: CallRequest<'catalogue.order-modules'>) {
    return this.db.transaction(async () => {
      await this.db.lock(...(await this.modules.inOrder()).map(({ id }) => id));
      // Read again: an edit may have come while this waited for the locks.
      const moves = renumber(await this.modules.inOrder(), request.input.moduleIds);
      for (const { id, moduleNumber } of moves) {
        const command = { type: 'edit', changes: { moduleNumber }, idSeed: newIdSeed() } as const;
        await this.modules.execute(id, command, request);
      }
    });
  }

  @HandleCall('catalogue.delete-module')
  async delete(request: CallRequest<'catalogue.delete-module'>) {
    await this.modules.execute(request.input.moduleId, { type: 'delete' }, request);
  }

  /** Puts uploads, and files of other modules, under this module's lock. */
  private async withOwnMedia(moduleId: string, input: ModuleInput): Promise<ModuleInput> {
    const own = { ...input };
    await this.db.lock(moduleId);
    for (const field of MEDIA_FIELDS) {
      const file = await this.files.claim(streamOf(moduleId).name, { field, link: input[field] });
      if (file) own[field] = moduleFileLink(moduleId, file.id);
    }
    return own;
  }
}
