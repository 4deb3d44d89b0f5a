/** Something that happened, as a decider states it. To change its shape, add an upcaster. */
export interface DomainEvent<Type extends string = string, Data = unknown> {
  type: Type;
  data: Data;
}

/** An event as it is stored and published: a CloudEvents 1.0 event in structured JSON. */
export type RecordedEvent<F extends DomainEvent = DomainEvent> = F & {
  specversion: '1.0';
  id: string;
  source: string;
  /** The stream that it belongs to. */
  subject: string;
  streamversion: number;
  /** Events with one key are delivered in order. It is the learner's id where there is one. */
  partitionkey: string;
  time: string;
  requestid: string;
  actorid?: string;
};

/**
 * The events of each feature, under any name that is not taken. Each contract file adds its own to
 * this interface, in a `declare module '../event'` block.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- The contract files fill it.
export interface Events {}

export type AcademyEvent = Events[keyof Events];
export type EventType = AcademyEvent['type'];
export type EventOf<Type extends EventType> = RecordedEvent<Extract<AcademyEvent, { type: Type }>>;
