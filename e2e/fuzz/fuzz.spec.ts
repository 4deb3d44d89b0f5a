import { buy, Client, FakeReceiver, Integrator } from '@academy/testing';
import { launchAcademy } from '@academy/testing/process';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findProgram } from '../../infra/local/programs';
import { triggerPublicEvents } from '../support/trigger-public-events';

const schemathesis = findProgram('schemathesis', 'Install it: "pipx install schemathesis".');
const CHECKS = [
  'not_a_server_error',
  'status_code_conformance',
  'content_type_conformance',
  'response_headers_conformance',
  'response_schema_conformance',
];

let academy, receiver, admin, learner, ids;

beforeEach(async () => {
  receiver = await new FakeReceiver().start();
  academy = await launchAcademy({
    RATE_LIMIT_FACTOR: '1000000',
    WEBHOOK_PRIVATE_NETWORKS: '127.0.0.1',
  });
  admin = await Client.admin(academy.url);
  const story = await triggerPublicEvents(admin);
  learner = story.learner;
  const { orderId } = await buy(learner, { seats: 3 });
  const module = await admin.createModule();
  await learner.complete(module.id, ...module.content.sections.map(({ id }) => id));
  const { body: attempt } = await learner.post(`/api/modules/${module.id}/quiz-attempts`);

  // A made-up id finds nothing, so these routes get real ones. The fuzzer learns others from lists.
  ids = {
    '^DELETE /api/admin/users/.id.$': { id: (await Client.learner(academy.url)).user.id },
    '^DELETE /api/admin/modules/': { id: story.moduleId },
    '^(GET|PUT|POST) .*/modules/': { id: module.id },
    '^(GET|PUT|POST) .*/(users|learners)/|/access$': { id: learner.user.id },
    ' /api/quiz-attempts/': { id: attempt.id, questionId: attempt.questions[0].id },
    '/(orders|teams|checkout)/': { id: orderId },
    '/certificates/': { id: story.certificateId },
  };
});

afterEach(async () => {
  await academy.stop();
  await receiver.stop();
});

async function fuzz(headers, ...filters) {
  const operations = Object.entries(ids).map(([name, values]) => {
    const parameters = Object.entries(values).map(([key, id]) => `"path.${key}" = "${id}"`);
    return `[[operations]]\ninclude-name-regex = "${name}"\nparameters = { ${parameters.join()} }\n`;
  });
  writeFileSync(join(academy.dataDir, 'schemathesis.toml'), operations.join(''));

  const args = [
    'run',
    `${academy.url}/api/openapi.json`,
    `--checks=${CHECKS.join()}`,
    ...filters,
    ...headers.map((header) => `--header=${header}`),
    // One never ends, and the other would end the sign-in.
    '--exclude-path=/api/live',
    '--exclude-path=/api/logout',
    '--max-redirects=0',
    `--max-examples=${process.env.EXAMPLES ?? 30}`,
    '--suppress-health-check=all',
  ];
  const hooks = { SCHEMATHESIS_HOOKS: resolve('e2e/fuzz/hooks.py'), RECEIVER_URL: receiver.url };
  const env = { ...process.env, ...hooks, PYTHONDONTWRITEBYTECODE: '1' };
  const [code] = await once(
    spawn(schemathesis, args, { cwd: academy.dataDir, env, stdio: 'inherit' }),
    'exit',
  );

  expect(academy.output()).not.toMatch(/"level":50/);
  expect(code).toBe(0);
}

describe('there is no 5xx, and no answer off its schema', () => {
  it('for a learner', async () => {
    await fuzz([`Cookie:${learner.cookie}`], '--exclude-path-regex=^/api/(admin|v1)/');
    await learner.get('/api/auth/user').expect(200);
  });

  it('for an admin with a key', async () => {
    const { apiKey } = await Integrator.create(admin, [
      'events:read',
      'learners:read',
      'access:write',
    ]);
    await fuzz([`Cookie:${admin.cookie}`, `Authorization:Bearer ${apiKey.key}`]);
    await admin.get('/api/admin/system').expect(200);
  });
});
