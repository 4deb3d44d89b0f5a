import type { DomainEvent } from '@academy/contracts';

/** The rules of one kind of stream. Pure: the time and any ids arrive in the command. */
export interface Decider<State, Command, Event extends DomainEvent> {
  initial: State;
  /** The events that the command leads to, which may be none. Throws a `Refusal` to say no. */
  decide: (command: Command, state: State) => Event[];
  evolve: (state: State, event: Event) => State;
}

export interface Stream<State, Command, Event extends DomainEvent> {
  name: string;
  decider: Decider<State, Command, Event>;
  /** Whose rule it is. Commands for one owner take turns, and their events stay in order. */
  owner: string;
  /** Each event holds the whole state, so only the last is loaded, however long the stream. */
  lastEventOnly?: boolean;
}
