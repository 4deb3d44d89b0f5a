import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { StaffRepository } from './staff.repository';

@Projection()
export class StaffProjection implements Projection {
  readonly name = 'staff_roles';
  readonly version = 1;
  readonly tables = ['accounts.staff_roles'];

  constructor(private readonly staff: StaffRepository) {}

  readonly on: EventHandlers = {
    'academy.accounts.staff-role-given.v1': ({ data, time }) => this.staff.add(data, time),
    'academy.accounts.staff-role-removed.v1': ({ data }) => this.staff.delete(data),
    'academy.accounts.account-erased.v1': ({ data }) => this.staff.deleteByUser(data.userId),
  };
}
