import { SERVICE_NAMES } from '@academy/contracts';
import { KafkaBus, scheduleRecovery } from '@academy/event-sourcing';
import {
  connect,
  Metrics,
  MINUTE,
  OperatorError,
  type Log,
  type Settings,
} from '@academy/platform';
import { dirname, resolve } from 'node:path';
import type { PoolClient } from 'pg';
import { SERVICES } from '../services';
import { verifyArchive } from './archive';
import { BackupScheduleRepository } from './daily/backup-schedule.repository';
import { mergeJournals } from './journal/merge-journals';
import { JournalWriter } from './journal/journal-writer';
import { describeJournalSelection } from './journal/journal-report';
import { archivedSchemas } from './archived-schemas';
import { recoverServices } from './recover-services';
import { restoreInto } from './restore-into';
import { queriesOn } from './transaction.repository';

/** The archive is read through once before the database is so much as opened. */
export async function restoreBackup(file: string, settings: Settings, log: Log) {
  const { madeAt, migrations } = await verifyArchive(file);
  const saved = archivedSchemas(migrations, SERVICES);
  if (settings.KAFKA_BROKERS) await refuseUsedTopics(settings, log);

  const connections = await connect(settings, log);
  try {
    const { pool } = connections;
    const folders = [settings.backupFolder, dirname(file)];
    const { events, leftOut, outcome } = await restoreInto(pool, {
      file,
      saved,
      services: SERVICES,
      notEmpty: notEmpty(settings),
      finish: (client) => prepareRecovery(client, folders, madeAt),
    });

    const { selection, next } = outcome;
    // So that a later restore of the same backup also finds what this academy goes on to revoke.
    const successor = { id: next.id, startedAt: next.startedAt, folder: settings.backupFolder };
    const unmarked = [];
    for (const { folder } of selection.journals) {
      await folder.addSuccessor(successor).catch(() => unmarked.push(folder.path));
    }

    const report = [
      ...describeJournalSelection(selection),
      ...(await recoverServices(pool, settings, log)),
    ];
    const journal = new JournalWriter(pool, settings.backupFolder, log);
    await journal.stop(MINUTE);
    if (journal.error) report.push(`${journal.error} Check BACKUP_DIR.`);
    if (unmarked.length > 0) {
      report.push(
        `The old journal cannot be written to. To restore this backup again, keep BACKUP_DIR at ${settings.backupFolder}.`,
      );
    }
    return { madeAt, events, leftOut, report };
  } finally {
    await connections.close();
  }
}

async function prepareRecovery(client: PoolClient, folders: string[], madeAt: string) {
  const { restore, ...journals } = await mergeJournals(client, folders, madeAt);
  for (const { name, recovery } of SERVICES) {
    if (recovery) await scheduleRecovery(queriesOn(client, name), restore);
  }
  await new BackupScheduleRepository(client).reset();
  return journals;
}

function notEmpty({ DATABASE_URL, DATA_DIR }: Settings): OperatorError {
  const [target, remedy] = DATABASE_URL
    ? ['The database at DATABASE_URL', 'Create a new database, point DATABASE_URL at it']
    : [resolve(DATA_DIR), 'Move that folder away or set another DATA_DIR'];
  return new OperatorError(
    `${target} is not empty: it holds an academy, as it does after a single start. Nothing was changed. ` +
      `${remedy}, and restore before you start the academy.`,
  );
}

/** Services would take events from after the backup for their own, with no log behind them. */
async function refuseUsedTopics(settings: Settings, log: Log): Promise<void> {
  const bus = new KafkaBus({ settings, log, metrics: new Metrics() });
  const used = await bus.topicsInUse([...SERVICE_NAMES, 'events']).catch((error: unknown) => {
    throw new OperatorError(
      `Cannot check that Kafka at KAFKA_BROKERS is empty: ${(error as Error).message}. Nothing was changed.`,
    );
  });
  if (used.length === 0) return;
  throw new OperatorError(
    `Kafka is not empty: there are events in ${used.join(', ')}. Nothing was changed. ` +
      'Set a new CLUSTER_NAME, for the restore and for every part.',
  );
}
