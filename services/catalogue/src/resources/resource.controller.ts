import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ResourceEditingService } from './resource-editing.service';
import { ResourceService } from './resource.service';

@Controller()
export class ResourceController {
  constructor(
    private readonly resources: ResourceService,
    private readonly editing: ResourceEditingService,
  ) {}

  @HandleCall('catalogue.resources')
  listForLearners({ input }: CallRequest<'catalogue.resources'>) {
    return this.resources.listForLearners(input.courseId);
  }

  @HandleCall('catalogue.academy-texts')
  getAcademyTexts() {
    return this.resources.getAcademyTexts();
  }

  @HandleCall('catalogue.course-of-resource')
  findCourse({ input }: CallRequest<'catalogue.course-of-resource'>) {
    return this.resources.findCourse(input);
  }

  @HandleCall('catalogue.editable-resources')
  listEditable({ input }: CallRequest<'catalogue.editable-resources'>) {
    return this.resources.listEditable(input.courseId);
  }

  @HandleCall('catalogue.editable-texts')
  listEditableTexts({ input }: CallRequest<'catalogue.editable-texts'>) {
    return this.resources.listEditableTexts(input.courseId);
  }

  @HandleCall('catalogue.create-resource')
  create(request: CallRequest<'catalogue.create-resource'>) {
    return this.editing.create(request.input, request);
  }

  @HandleCall('catalogue.save-resource')
  save(request: CallRequest<'catalogue.save-resource'>) {
    return this.editing.save(request.input, request);
  }

  @HandleCall('catalogue.delete-resource')
  delete(request: CallRequest<'catalogue.delete-resource'>) {
    return this.editing.delete(request.input, request);
  }
}
