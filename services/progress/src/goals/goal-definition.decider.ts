import {
  notFound,
  refuseStale,
  type DefinitionChange,
  type DomainEvent,
  type StartedGoal,
  type GoalDefinition,
  type GoalKind,
  type TermsOfKind,
} from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';
import { isDeepStrictEqual } from 'node:util';
import { shipped } from './shipped-goals';

export type DefinitionCommand<Kind extends GoalKind> =
  | { type: 'create' | 'edit'; terms: TermsOfKind[Kind]; version?: number }
  | { type: 'retire'; retired: boolean };

type Changed<Kind extends GoalKind> = DomainEvent<
  `academy.progress.${Kind}-${DefinitionChange}.v1`,
  GoalDefinition<Kind>
>;

const NAMES = { quest: 'Quest', challenge: 'Challenge' };

export const versionOf = ({ version = 1 }: GoalDefinition<GoalKind>) => version;

/** One quest or challenge. It is never deleted, since learners' tries and rewards name it. */
export function definition<Kind extends GoalKind>(
  kind: Kind,
  id: string,
): Decider<GoalDefinition<Kind> | undefined, DefinitionCommand<Kind>, Changed<Kind>> {
  const changed = (change: DefinitionChange, data: GoalDefinition<Kind>): Changed<Kind>[] => [
    { type: `academy.progress.${kind}-${change}.v1`, data },
  ];

  return {
    initial: shipped(kind, id),
    evolve: (_, { data }) => data,

    decide(command, state) {
      if (command.type === 'create') {
        return changed('created', { id, terms: command.terms, retired: false });
      }
      if (!state) throw notFound(NAMES[kind]);

      if (command.type === 'retire') {
        const { retired } = command;
        if (retired === state.retired) return [];
        return changed(retired ? 'retired' : 'restored', { ...state, retired });
      }
      const { terms } = command;
      refuseStale(kind, command.version, versionOf(state));
      if (isDeepStrictEqual(terms, state.terms)) return [];
      return changed('edited', { ...state, terms, version: versionOf(state) + 1 });
    },
  };
}

/** The terms on which a learner began, whatever the definition says now. */
export function termsBegunOn<Kind extends GoalKind>(
  kind: Kind,
  { id, terms }: GoalDefinition<Kind>,
  begun: StartedGoal,
): TermsOfKind[Kind] {
  return (begun.terms as TermsOfKind[Kind] | undefined) ?? shipped(kind, id)?.terms ?? terms;
}
