import type { DomainEvent } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** `given(decider, events).when(command)` returns the new events, or throws the refusal. */
export function given<State, Command, Event extends DomainEvent>(
  decider: Decider<State, Command, Event>,
  events: Event[] = [],
) {
  const state = events.reduce(decider.evolve, decider.initial);
  const when = (command: Command) => decider.decide(command, state);

  return {
    events,
    state,
    when,
    /** The history that follows once this command has been carried out too. */
    after: (command: Command) => given(decider, [...events, ...when(command)]),
  };
}

/** `section-completed` for `academy.progress.section-completed.v1`. */
export const toEventNames = (events: DomainEvent[]) => events.map(({ type }) => type.split('.')[2]);
