import { inBatches } from '@academy/event-sourcing';

const GIVEN = 'academy.payments.access-given.v1';
const ENDED = 'academy.payments.access-ended.v1';

const APPLY = `
  with changes as (
    select * from json_to_recordset($1) as ("userId" uuid, source text, "isGiven" boolean)
  ), ended as (
    delete from payments.access
    where user_id = any(array(select "userId" from changes where not "isGiven"))
      and (user_id, source) in (select "userId", source from changes where not "isGiven")
  )
  insert into payments.access select "userId", source from changes where "isGiven"
  on conflict do nothing`;

export const accessRows = inBatches({
  name: 'access',
  version: 1,
  tables: ['payments.access'],
  types: [GIVEN, ENDED],
  apply(events, db) {
    const latest = new Map(
      events.map(({ type, data: { userId, source } }) => [
        `${userId} ${source}`,
        { userId, source, isGiven: type === GIVEN },
      ]),
    );
    return db.query(APPLY, [JSON.stringify([...latest.values()])]);
  },
});
