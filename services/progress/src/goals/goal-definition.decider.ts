import {
  notFound,
  refuseStale,
  type DefinitionChange,
  type DomainEvent,
  type GoalDefinition,
  type GoalKind,
  type StartedGoal,
  type TermsOfKind,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { findShippedGoal } from './shipped-goals';

export type DefinitionCommand<Kind extends GoalKind> =
  | { type: 'create' | 'edit'; terms: TermsOfKind[Kind]; version?: number }
  | { type: 'retire'; retired: boolean };

type Changed<Kind extends GoalKind> = DomainEvent<
  `academy.progress.${Kind}-${DefinitionChange}.v1`,
  GoalDefinition<Kind>
>;

const NAMES = { quest: 'Quest', challenge: 'Challenge' };

/** One quest or challenge. It is never deleted, since learners' tries and rewards name it. */
export function goalDefinitionDecider<Kind extends GoalKind>(
  kind: Kind,
  id: string,
): Decider<GoalDefinition<Kind> | undefined, DefinitionCommand<Kind>, Changed<Kind>> {
  const changed = (change: DefinitionChange, data: GoalDefinition<Kind>): Changed<Kind>[] => [
    { type: `academy.progress.${kind}-${change}.v1`, data },
  ];

  return {
    initial: findShippedGoal(kind, id),
    evolve: (_, { data }) => data,

    decide(command, state) {
      if (command.type === 'create') {
        return changed('created', { id, terms: command.terms, version: 1, retired: false });
      }
      if (!state) throw notFound(NAMES[kind]);

      if (command.type === 'retire') {
        const { retired } = command;
        if (retired === state.retired) return [];
        return changed(retired ? 'retired' : 'restored', { ...state, retired });
      }
      const { terms } = command;
      refuseStale(kind, command.version, state.version);
      if (isDeepStrictEqual(terms, state.terms)) return [];
      return changed('edited', { ...state, terms, version: state.version + 1 });
    },
  };
}

/** All of a kind have one owner, as the limit on how many are in use is a rule about them all. */
export const goalDefinitionStream = <Kind extends GoalKind>(kind: Kind, id: string) => ({
  name: `${kind}-${id}`,
  decider: goalDefinitionDecider(kind, id),
  owner: `${kind}s`,
});

/** The terms on which a learner started, whatever the definition says now. */
export function termsAtStart<Kind extends GoalKind>(
  kind: Kind,
  { id, terms }: GoalDefinition<Kind>,
  started: StartedGoal,
): TermsOfKind[Kind] {
  return (started.terms as TermsOfKind[Kind] | null) ?? findShippedGoal(kind, id)?.terms ?? terms;
}
