import { Database } from '@academy/platform';
import { Injectable } from '@nestjs/common';

/** The table has one row at most. Every account is read with it. */
@Injectable()
export class TwoStepPolicyRepository {
  constructor(private readonly db: Database) {}

  async isRequiredOfStaff(): Promise<boolean> {
    const rows = await this.db.query(
      'select from accounts.two_step_policy where required_of_staff',
    );
    return rows.length > 0;
  }

  async save(requiredOfStaff: boolean): Promise<void> {
    await this.db.query('delete from accounts.two_step_policy');
    await this.db.query('insert into accounts.two_step_policy (required_of_staff) values ($1)', [
      requiredOfStaff,
    ]);
  }
}
