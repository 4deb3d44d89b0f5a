import { listParked, retryParked } from '@academy/event-sourcing';
import { OperatorError } from '@academy/platform';
import { eachService } from './each-service';

export async function showParked(): Promise<void> {
  let count = 0;
  await eachService(undefined, async (db, { name }) => {
    for (const { id, type, requestId, error, holdsBack } of await listParked(db)) {
      count++;
      console.log(`${id}  ${type}, in ${name}, from request ${requestId}`);
      console.log(`  ${error}\n  Later events held back: ${holdsBack}`);
    }
  });
  if (count === 0) console.log('No events are parked.');
}

export async function retry(id?: string): Promise<void> {
  let count = 0;
  await eachService(undefined, async (db) => {
    count += await retryParked(db, id);
  });
  if (id && count === 0) throw new OperatorError(`No parked event has the id ${id}.`);
  console.log(`Events to be tried again: ${count}`);
}
