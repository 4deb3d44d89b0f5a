import { EventStore, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { twoStepPolicyStream } from './two-step-policy.decider';

@Injectable()
export class TwoStepPolicyRecovery implements Recovery {
  constructor(private readonly store: EventStore) {}

  async recover({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const change = entries.findLast(({ kind }) => kind === 'two-step-policy-changed');
    const requiredOfStaff = change?.ids.requiredOfStaff === 'true';
    // A part of the journal may show that the rule was lifted, and lack its return.
    if (!change || (!requiredOfStaff && !isJournalWhole)) return [];

    const command = { requiredOfStaff, wouldShutOutAdmin: false };
    const { events } = await this.store.execute(twoStepPolicyStream, command, backgroundContext());
    if (events.length === 0) return [];
    return [`Two-step sign-in is ${requiredOfStaff ? 'again' : 'no longer'} required of staff.`];
  }
}
