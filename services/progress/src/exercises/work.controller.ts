import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { TargetService } from './target.service';
import { WorkFileService } from './work-file.service';
import { WorkService } from './work.service';

@Controller()
export class WorkController {
  constructor(
    private readonly work: WorkService,
    private readonly targets: TargetService,
    private readonly files: WorkFileService,
  ) {}

  @HandleCall('progress.read-exercise')
  getExercise({ input }: CallRequest<'progress.read-exercise'>) {
    return this.work.getExercise(input);
  }

  @HandleCall('progress.read-work')
  get({ actor, input }: CallRequest<'progress.read-work'>) {
    return this.work.get(input, actor.id);
  }

  @HandleCall('progress.save-work')
  save(request: CallRequest<'progress.save-work'>) {
    return this.work.save(request.input, request);
  }

  @HandleCall('progress.list-work')
  list({ actor }: CallRequest<'progress.list-work'>) {
    return this.work.list(actor);
  }

  @HandleCall('progress.track-target')
  trackTarget({ actor, input }: CallRequest<'progress.track-target'>) {
    return this.targets.track(input, actor);
  }

  @HandleCall('progress.add-file-piece')
  addFilePiece(request: CallRequest<'progress.add-file-piece'>) {
    return this.files.addPiece(request.input, request);
  }

  @HandleCall('progress.attach-file')
  attach({ actor, input }: CallRequest<'progress.attach-file'>) {
    return this.work.attach(input, actor.id);
  }

  @HandleCall('progress.read-own-file')
  readFile({ actor, input }: CallRequest<'progress.read-own-file'>) {
    return this.files.readOwnPiece(actor.id, input.fileId, input.position);
  }
}
