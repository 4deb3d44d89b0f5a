import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SearchService } from './search.service';

@Controller()
export class SearchController {
  constructor(private readonly searches: SearchService) {}

  @HandleCall('catalogue.search')
  search({ actor, input }: CallRequest<'catalogue.search'>) {
    return this.searches.search(input, actor);
  }
}
