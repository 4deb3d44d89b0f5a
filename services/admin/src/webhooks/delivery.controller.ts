import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { DeliveryService } from './delivery.service';

/** A webhook's log, and the ways to send something again. */
@Controller()
export class DeliveryController {
  constructor(private readonly deliveries: DeliveryService) {}

  @HandleCall('admin.deliveries')
  list({ input }: CallRequest<'admin.deliveries'>) {
    return this.deliveries.list(input);
  }

  @HandleCall('admin.retry-deliveries')
  retry({ input }: CallRequest<'admin.retry-deliveries'>) {
    return this.deliveries.retry(input);
  }

  @HandleCall('admin.replay-since')
  replaySince({ input }: CallRequest<'admin.replay-since'>) {
    return this.deliveries.replaySince(input);
  }

  @HandleCall('admin.replay-delivery')
  replayOne({ input }: CallRequest<'admin.replay-delivery'>) {
    return this.deliveries.replayOne(input);
  }
}
