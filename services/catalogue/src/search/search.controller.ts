import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SearchIndex } from './search.service';

@Controller()
export class SearchController {
  constructor(private readonly index: SearchIndex) {}

  @HandleCall('catalogue.search')
  search({ actor, input }: CallRequest<'catalogue.search'>) {
    return this.index.search(input.q, actor);
  }
}
