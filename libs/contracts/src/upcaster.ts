import type { AcademyEvent, DomainEvent, EventType } from './event';

type DataByType = { [Event in AcademyEvent as Event['type']]: Event['data'] };

/** Turns an event's data, as some release stored it, into the shape that the code uses today. */
export interface Upcaster<Stored, Type extends EventType> {
  /** The type as it is stored. */
  from: string;
  /**
   * Today's type. It is the same as `from` if fields were only added. `upcast` then also gets
   * events that have those fields, and must keep their values.
   */
  to: Type;
  upcast: (data: Stored) => DataByType[Type];
}

const upcasters = new Map<string, Upcaster<unknown, EventType>>();

/** A stored type has one upcaster, which the compiler holds to the newest shape. */
export function defineUpcaster<Stored, Type extends EventType>(
  upcaster: Upcaster<Stored, Type>,
): void {
  if (upcasters.has(upcaster.from)) throw new Error(`${upcaster.from} has two upcasters`);
  upcasters.set(upcaster.from, upcaster as unknown as Upcaster<unknown, EventType>);
}

/** The event in today's shape. What is stored never changes. */
export function upcast<Event extends DomainEvent>(event: Event): Event {
  const upcaster = upcasters.get(event.type);
  return upcaster ? { ...event, type: upcaster.to, data: upcaster.upcast(event.data) } : event;
}

/** These types, and the older ones that are upcast to them. */
export function withOlderTypes(types: readonly string[]): string[] {
  const leadingHere = [...upcasters.values()].filter(({ to }) => types.includes(to));
  return [...new Set([...types, ...leadingHere.map(({ from }) => from)])];
}
