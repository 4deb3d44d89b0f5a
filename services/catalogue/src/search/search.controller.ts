import type { Asked } from '@academy/contracts';
import { Answers } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { SearchIndex } from './search-index';

@Controller()
export class SearchController {
  constructor(private readonly index: SearchIndex) {}

  @Answers('catalogue.search')
  search({ actor, input }: Asked<'catalogue.search'>) {
    return this.index.search(input.q, actor.hasAccess);
  }
}
