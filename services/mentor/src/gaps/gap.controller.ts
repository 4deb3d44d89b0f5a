import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { GapService } from './gap.service';

@Controller()
export class GapController {
  constructor(private readonly gaps: GapService) {}

  @HandleCall('mentor.gaps')
  list({ input }: CallRequest<'mentor.gaps'>) {
    return this.gaps.list(input);
  }

  @HandleCall('mentor.dismiss-gap')
  dismiss(request: CallRequest<'mentor.dismiss-gap'>) {
    return this.gaps.dismiss(request.input, request);
  }
}
