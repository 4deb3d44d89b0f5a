import { Clock, DAY, HOUR, Log, MINUTE, OperatorError, type Settings } from '@academy/platform';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Pool } from 'pg';
import { backlog } from '../backlog';
import { startAcademy } from '../start-academy';
import { createCatalogue } from './catalogue';
import { ADMIN_EMAIL, SeededRandom } from './personas';
import { adminScenario, DAYS, learnerScenario, type DemoContext, type Scenario } from './scenarios';
import { ApiClient } from './api.client';
import { hireStaff } from './staff';

/** The clock is moved only between turns, as a jump would end a quiz that is under way. */
const TURNS_A_DAY = 2;
const SETTLE_WITHIN_MS = 2 * MINUTE;

/** Runs at the usual pace from wherever it is put, so that events keep their order. */
class OffsetClock extends Clock {
  private offset = 0;

  override now(): Date {
    return new Date(Date.now() + this.offset);
  }

  moveTo(time: number): void {
    this.offset = time - Date.now();
  }
}

/** Simulates the last 90 days in an academy on a spare port, and stops it. */
export async function seed(given: Settings, learners: number, password: string): Promise<void> {
  const settings = given.copyWith({
    PORT: 0,
    ADMIN_EMAIL,
    ADMIN_PASSWORD: password,
    RATE_LIMIT_FACTOR: 1_000_000,
    LOG_LEVEL: 'silent',
  });
  const start = Date.now() - DAYS * DAY;
  const clock = new OffsetClock();
  clock.moveTo(start);

  const academy = await startAcademy(settings, Log.create(settings), clock);
  try {
    const demo = await createDemoContext(academy.settings.address, password);
    const scenarios = Array.from({ length: learners }, (_, index) =>
      learnerScenario(index + 1, demo),
    );
    const random = new SeededRandom('hours');

    await runScenarios([adminScenario(demo), ...scenarios], (day) => {
      clock.moveTo(start + day * DAY + HOUR + random.fraction() * 9 * HOUR);
      if (Number.isInteger(day)) showProgress(day + 1);
    });
    await settle(academy.connections.pool);
  } finally {
    await academy.stop();
  }
}

async function createDemoContext(address: string, password: string): Promise<DemoContext> {
  const admin = new ApiClient(address);
  await admin.post('auth/login', { email: ADMIN_EMAIL, password });
  const catalogue = await createCatalogue(admin);
  await hireStaff(admin, { address, password, courseId: catalogue.second.id });
  return { address, password, admin, ...catalogue, invitations: [] };
}

/** A scenario that would go on past today is left where it is. */
async function runScenarios(
  scenarios: Scenario[],
  beginTurn: (day: number) => void,
): Promise<void> {
  const turns = Array.from({ length: DAYS * TURNS_A_DAY }, (_, turn) =>
    turn === 0 ? scenarios : [],
  );

  for (const [turn, due] of turns.entries()) {
    beginTurn(turn / TURNS_A_DAY);
    await Promise.all(
      due.map(async (scenario) => {
        const pause = await scenario.next();
        if (pause.done) return;
        turns[turn + Math.max(1, Math.round(pause.value * TURNS_A_DAY))]?.push(scenario);
      }),
    );
  }
}

async function settle(pool: Pool): Promise<void> {
  const deadline = performance.now() + SETTLE_WITHIN_MS;
  while ((await backlog(pool)) > 0) {
    if (performance.now() > deadline)
      throw new OperatorError('The demo did not settle. Try again.');
    await sleep(100);
  }
}

/** One line that is written over in a terminal, and a line every ten days elsewhere. */
function showProgress(day: number): void {
  const line = `Day ${day} of ${DAYS}`;
  if (process.stdout.isTTY) process.stdout.write(`\r${line}${day === DAYS ? '\n' : ''}`);
  else if (day % 10 === 0) process.stdout.write(`${line}\n`);
}
