import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CategoryService } from './category.service';

@Controller()
export class CategoryController {
  constructor(private readonly categories: CategoryService) {}

  @HandleCall('catalogue.list-categories')
  list({ input }: CallRequest<'catalogue.list-categories'>) {
    return this.categories.list(input.courseId);
  }

  @HandleCall('catalogue.add-category')
  add(request: CallRequest<'catalogue.add-category'>) {
    return this.categories.add(request.input, request);
  }

  @HandleCall('catalogue.remove-category')
  remove(request: CallRequest<'catalogue.remove-category'>) {
    return this.categories.remove(request.input, request);
  }
}
