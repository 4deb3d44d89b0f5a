// The floor: the least that a server on this stack can do for one read, and for one write.
import Fastify from 'fastify';
import pg from 'pg';

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL, max: 16 });
await pool.query(`
  create schema floor;
  create table floor.completions (
    id bigserial primary key, learner integer, module integer, section integer, time timestamptz default now()
  );
  create table floor.progress (
    learner integer, module integer, sections integer, completed boolean default false,
    updated_at timestamptz default now(), primary key (learner, module)
  );
  insert into floor.progress (learner, module, sections)
  select learner, module, 3 from generate_series(0, 999) learner, generate_series(0, 14) module;
  analyze floor.progress;
`);

const server = Fastify();

server.get<{ Params: { learner: string } }>('/progress/:learner', async ({ params }) => {
  const text =
    'select learner, module, sections, completed, updated_at from floor.progress where learner = $1';
  return (await pool.query<object>({ name: 'read', text, values: [params.learner] })).rows;
});

server.post<{ Body: Record<string, number> }>('/progress', async ({ body }) => {
  const { learner, module, section } = body;
  const client = await pool.connect();
  try {
    await client.query('begin');
    await client.query({
      name: 'insert',
      text: 'insert into floor.completions (learner, module, section) values ($1, $2, $3)',
      values: [learner, module, section],
    });
    await client.query({
      name: 'upsert',
      text: `insert into floor.progress as old (learner, module, sections) values ($1, $2, 1)
             on conflict (learner, module)
             do update set sections = old.sections + 1, updated_at = now()`,
      values: [learner, module],
    });
    await client.query('commit');
    return { section };
  } finally {
    client.release();
  }
});

await server.listen({ host: '127.0.0.1', port: Number(process.env.PORT) });
