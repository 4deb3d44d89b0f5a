import { defineUpcaster } from '../upcaster';
import type { GoalDefinition, GoalKind } from './goal-definition.contract';

type StoredDefinition<Kind extends GoalKind> = Omit<GoalDefinition<Kind>, 'version'> & {
  version?: number;
};

/** Edits were not counted at first, so the count starts from the terms as they then stood. */
function upcast<Kind extends GoalKind>(definition: StoredDefinition<Kind>): GoalDefinition<Kind> {
  return { version: 1, ...definition };
}

for (const change of ['created', 'edited', 'retired', 'restored'] as const) {
  const quest = `academy.progress.quest-${change}.v1` as const;
  const challenge = `academy.progress.challenge-${change}.v1` as const;
  defineUpcaster({ from: quest, to: quest, upcast: upcast<'quest'> });
  defineUpcaster({ from: challenge, to: challenge, upcast: upcast<'challenge'> });
}
