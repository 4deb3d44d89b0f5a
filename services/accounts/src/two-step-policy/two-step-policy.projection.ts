import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { TwoStepPolicyRepository } from './two-step-policy.repository';

@Projection()
export class TwoStepPolicyProjection implements Projection {
  readonly name = 'two-step-policy';
  readonly version = 1;
  readonly tables = ['accounts.two_step_policy'];

  constructor(private readonly repository: TwoStepPolicyRepository) {}

  readonly on: EventHandlers = {
    'academy.accounts.two-step-policy-changed.v1': ({ data }) =>
      this.repository.save(data.requiredOfStaff),
  };
}
