import type { Projection } from '@academy/event-sourcing';

/** Each title that the course has had. `payments` owns it, as the name of the offer. */
export const courseNames: Projection = {
  name: 'course_names',
  version: 1,
  tables: ['accounts.course_names'],
  on: {
    'academy.payments.offer-changed.v1': ({ data, streamversion, time }, db) =>
      db.query('insert into accounts.course_names (version, name, since) values ($1, $2, $3)', [
        streamversion,
        data.name,
        time,
      ]),
  },
};
