import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { NoteService } from './note.service';

@Controller()
export class NoteController {
  constructor(private readonly notes: NoteService) {}

  @HandleCall('progress.list-notes')
  list({ actor, input }: CallRequest<'progress.list-notes'>) {
    return this.notes.list(actor.id, input);
  }

  @HandleCall('progress.add-note')
  add({ actor, input }: CallRequest<'progress.add-note'>) {
    return this.notes.add(actor.id, input);
  }

  @HandleCall('progress.change-note')
  change({ actor, input }: CallRequest<'progress.change-note'>) {
    return this.notes.change(actor.id, input);
  }

  @HandleCall('progress.delete-note')
  delete({ actor, input }: CallRequest<'progress.delete-note'>) {
    return this.notes.delete(actor.id, input.id);
  }
}
