import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { LaunchService } from './launch.service';

@Controller()
export class LaunchController {
  constructor(private readonly launch: LaunchService) {}

  @HandleCall('catalogue.launch-findings')
  getFindings() {
    return this.launch.getFindings();
  }
}
