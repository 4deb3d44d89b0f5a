import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { ResourceService } from './resource.service';

@Controller()
export class ResourceController {
  constructor(private readonly resources: ResourceService) {}

  @HandleCall('catalogue.resources')
  listForLearners() {
    return this.resources.listForLearners();
  }

  @HandleCall('catalogue.launch-findings')
  getLaunchFindings() {
    return this.resources.getLaunchFindings();
  }

  @HandleCall('catalogue.editable-resources')
  listEditable() {
    return this.resources.listEditable();
  }

  @HandleCall('catalogue.editable-texts')
  listEditableTexts() {
    return this.resources.listEditableTexts();
  }

  @HandleCall('catalogue.create-resource')
  create(request: CallRequest<'catalogue.create-resource'>) {
    return this.resources.create(request.input, request);
  }

  @HandleCall('catalogue.save-resource')
  save(request: CallRequest<'catalogue.save-resource'>) {
    return this.resources.save(request.input, request);
  }

  @HandleCall('catalogue.delete-resource')
  delete(request: CallRequest<'catalogue.delete-resource'>) {
    return this.resources.delete(request.input, request);
  }
}
