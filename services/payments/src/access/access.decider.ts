import { type AccessEvent, PENDING_COURSE } from '@academy/contracts';
import type { Decider } from '@academy/event-sourcing';

/** The source of access that an admin gives. Any other source is an order's id. */
export const GRANT = 'grant';

export type AccessCommand = { userId: string } & (
  { type: 'give' | 'end'; source: string } | { type: 'end-all' }
);

/** One user's sources of access. They have the course while any is left. */
export const accessDecider: Decider<string[], AccessCommand, AccessEvent> = {
  initial: [],

  decide(command, sources) {
    const { userId } = command;
    if (command.type === 'give') {
      const data = { userId, courseId: PENDING_COURSE.id, source: command.source, hasAccess: true };
      return sources.includes(data.source)
        ? []
        : [{ type: 'academy.payments.access-given.v1', data }];
    }

    return sources
      .filter((source) => command.type === 'end-all' || source === command.source)
      .map((source, ended) => ({
        type: 'academy.payments.access-ended.v1',
        data: {
          userId,
          courseId: PENDING_COURSE.id,
          source,
          hasAccess: sources.length > ended + 1,
        },
      }));
  },

  evolve: (sources, { type, data: { source } }) =>
    type === 'academy.payments.access-given.v1'
      ? [...sources, source]
      : sources.filter((each) => each !== source),
};

export const accessStream = (userId: string) => ({
  name: `access-${userId}`,
  decider: accessDecider,
  owner: userId,
});
