import {
  conflict,
  notFound,
  type AccountEvent,
  type LearnerImported,
  type AccountSupportEvent,
  type Role,
  type StreakGrace,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export type AccountCommand = { userId: string } & (
  | { type: 'register'; role: Role; emailVerified: boolean }
  | { type: 'verify-email' }
  | { type: 'change-email' }
  | { type: 'change-password' }
  | { type: 'change-profile' }
  | { type: 'change-time-zone'; graces: StreakGrace[] }
  | { type: 'correct-certificate'; certificateId: string }
  | { type: 'answer-onboarding' }
  | { type: 'send-reset-link' }
  | { type: 'export-data' }
  | { type: 'import'; withAccess: boolean; courseId: string }
  | { type: 'change-role'; role: Role; admins: number }
  | { type: 'erase'; admins: number }
);

type State = { status: 'unknown' | 'erased' } | { status: 'active'; role: Role; verified: boolean };

type Event = AccountEvent | AccountSupportEvent | LearnerImported;

export const accountDecider: Decider<State, AccountCommand, Event> = {
  initial: { status: 'unknown' },

  decide(command, state) {
    const data = { userId: command.userId };
    const verified: AccountEvent = { type: 'academy.accounts.email-verified.v1', data };

    if (command.type === 'register') {
      if (state.status !== 'unknown') throw conflict('account_exists', 'This account exists.');
      return [
        { type: 'academy.accounts.account-registered.v1', data: { ...data, role: command.role } },
        ...(command.emailVerified ? [verified] : []),
      ];
    }
    if (state.status !== 'active') throw notFound('User');

    switch (command.type) {
      case 'verify-email':
        return state.verified ? [] : [verified];
      case 'change-email':
        return [{ type: 'academy.accounts.email-changed.v1', data }, verified];
      case 'change-password':
        return [{ type: 'academy.accounts.password-changed.v1', data }];
      case 'change-profile':
        return [{ type: 'academy.accounts.profile-changed.v1', data }];
      case 'change-time-zone': {
        const { graces } = command;
        return [{ type: 'academy.accounts.time-zone-changed.v1', data: { ...data, graces } }];
      }
      case 'correct-certificate': {
        const { certificateId } = command;
        return [
          { type: 'academy.accounts.certificate-corrected.v1', data: { ...data, certificateId } },
        ];
      }
      case 'answer-onboarding':
        return [{ type: 'academy.accounts.onboarding-answered.v1', data }];
      case 'send-reset-link':
        return [{ type: 'academy.accounts.reset-link-sent.v1', data }];
      case 'export-data':
        return [{ type: 'academy.accounts.personal-data-exported.v1', data }];
      case 'import': {
        const { withAccess, courseId } = command;
        return [
          { type: 'academy.accounts.learner-imported.v1', data: { ...data, withAccess, courseId } },
        ];
      }
      case 'change-role':
        if (command.role === state.role) return [];
        refuseLastAdmin(state.role, command.admins);
        return [
          { type: 'academy.accounts.role-changed.v1', data: { ...data, role: command.role } },
        ];
      case 'erase':
        refuseLastAdmin(state.role, command.admins);
        return [{ type: 'academy.accounts.account-erased.v1', data }];
    }
  },

  evolve(state, { type, data }) {
    if (type === 'academy.accounts.account-registered.v1') {
      return { status: 'active', role: data.role, verified: false };
    }
    if (state.status !== 'active') return state;

    switch (type) {
      case 'academy.accounts.email-verified.v1':
        return { ...state, verified: true };
      case 'academy.accounts.role-changed.v1':
        return { ...state, role: data.role };
      case 'academy.accounts.account-erased.v1':
        return { status: 'erased' };
      default:
        return state;
    }
  },
};

export const accountStream = (userId: string) => ({
  name: `account-${userId}`,
  decider: accountDecider,
  owner: userId,
});

function refuseLastAdmin(role: Role, admins: number): void {
  if (role === 'admin' && admins <= 1) {
    throw conflict('last_admin', 'The last admin cannot be deleted or demoted.');
  }
}
