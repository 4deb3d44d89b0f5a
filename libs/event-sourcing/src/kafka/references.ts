import type { RecordedEvent } from '@academy/contracts';

// Hosts limit a message to 1 or 8 MB, and a module can be larger. Such an event travels without its
// data, which the subscriber reads from the publisher's log: CloudEvents' extension `dataref`.

export const asReference = (event: RecordedEvent) => ({
  ...event,
  data: undefined,
  dataref: `${event.source}/events/${event.id}`,
});

export const isReference = (event: RecordedEvent) => 'dataref' in event;
