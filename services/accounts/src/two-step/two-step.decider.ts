import {
  conflict,
  MAX_PASSKEYS,
  notFound,
  type FactorKind,
  type TwoStepEvent,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

export interface Factor {
  factorId: string;
  kind: FactorKind;
}

export type TwoStepCommand = { userId: string } & (
  | { type: 'add-factor'; factor: Factor }
  | { type: 'remove-factor'; factorId: string; isRequired: boolean }
  | { type: 'renew-recovery-codes' }
  | { type: 'use-recovery-code' }
  | { type: 'reset' }
  /** What the journal says of the time since a backup. Without `isOn`, that has not changed. */
  | { type: 'catch-up'; removedFactorIds: string[]; isOn?: boolean }
);

/** Only a restore can leave it on with no factor. */
export interface TwoStepState {
  isOn: boolean;
  factors: Factor[];
}

export const twoStepDecider: Decider<TwoStepState, TwoStepCommand, TwoStepEvent> = {
  initial: { isOn: false, factors: [] },

  decide(command, { isOn, factors }) {
    const data = { userId: command.userId };
    const remove = (removed: Factor[]) =>
      removed.map((factor): TwoStepEvent => ({
        type: 'academy.accounts.factor-removed.v1',
        data: { ...data, ...factor },
      }));
    const turn = (on: boolean): TwoStepEvent[] => {
      if (on === isOn) return [];
      return on
        ? [{ type: 'academy.accounts.two-step-turned-on.v1', data }]
        : [{ type: 'academy.accounts.two-step-turned-off.v1', data }];
    };

    switch (command.type) {
      case 'add-factor': {
        const { factor } = command;
        const alike = factors.filter(({ kind }) => kind === factor.kind);
        if (factor.kind === 'passkey') requireRoomForPasskey(alike.length);
        return [
          // A new app takes the place of the old, so that staff can change phones.
          ...remove(factor.kind === 'authenticator' ? alike : []),
          { type: 'academy.accounts.factor-added.v1', data: { ...data, ...factor } },
          ...turn(true),
        ];
      }
      case 'remove-factor': {
        const factor = factors.find(({ factorId }) => factorId === command.factorId);
        if (!factor) throw notFound('Authenticator app or passkey');
        const isLast = factors.length === 1;
        if (isLast && command.isRequired) {
          throw conflict(
            'last_factor',
            'Two-step sign-in is required of staff. Add another passkey or an authenticator app first.',
          );
        }
        return [...remove([factor]), ...turn(!isLast)];
      }
      case 'renew-recovery-codes':
        if (!isOn) throw conflict('two_step_off', 'Turn on two-step sign-in first.');
        return [{ type: 'academy.accounts.recovery-codes-renewed.v1', data }];
      case 'use-recovery-code':
        return [{ type: 'academy.accounts.recovery-code-used.v1', data }];
      case 'reset':
        if (!isOn) return [];
        return [...remove(factors), { type: 'academy.accounts.two-step-reset.v1', data }];
      case 'catch-up': {
        const staysOn = command.isOn ?? isOn;
        const isGone = ({ factorId }: Factor) =>
          !staysOn || command.removedFactorIds.includes(factorId);
        return [...remove(factors.filter(isGone)), ...turn(staysOn)];
      }
    }
  },

  evolve(state, { type, data }) {
    switch (type) {
      case 'academy.accounts.two-step-turned-on.v1':
        return { ...state, isOn: true };
      case 'academy.accounts.two-step-turned-off.v1':
      case 'academy.accounts.two-step-reset.v1':
        return { ...state, isOn: false };
      case 'academy.accounts.factor-added.v1':
        return {
          ...state,
          factors: [...state.factors, { factorId: data.factorId, kind: data.kind }],
        };
      case 'academy.accounts.factor-removed.v1':
        return {
          ...state,
          factors: state.factors.filter(({ factorId }) => factorId !== data.factorId),
        };
      default:
        return state;
    }
  },
};

export const twoStepStream = (userId: string) => ({
  name: `two-step-${userId}`,
  decider: twoStepDecider,
  owner: userId,
});

export function requireRoomForPasskey(passkeys: number): void {
  if (passkeys < MAX_PASSKEYS) return;
  throw conflict('too_many_passkeys', `You have ${MAX_PASSKEYS} passkeys. Remove one first.`);
}
