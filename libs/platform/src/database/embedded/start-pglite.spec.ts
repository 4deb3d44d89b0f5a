import { dataFolder, removeFolder } from '@academy/testing';
import { jest } from '@jest/globals';
import fs from 'node:fs';
import { join } from 'node:path';
import { openDurablePGlite } from './durable-pglite';
import { pglitePool } from './pglite-pool';

it.each([
  ['writeSync', 'ENOSPC', /had to stop: could not write to log file.*No space left on device/],
  ['fsyncSync', 'EIO', /had to stop: could not fsync file.*I\/O error/],
])('fails the commit and all later queries when %s gives %s', async (call, code, message) => {
  const folder = await dataFolder();
  const failures = [];
  const db = await openDurablePGlite(join(folder, 'database'), (each) => failures.push(each));
  const pool = pglitePool(db);
  await pool.query('create table notes (id integer); insert into notes values (1)');

  const broken = jest.spyOn(fs, call).mockImplementation(() => {
    throw Object.assign(new Error(code), { code });
  });
  const saving = pool.query('insert into notes values (2)').finally(() => broken.mockRestore());
  await expect(saving).rejects.toThrow(message);
  await expect(pool.query('select 1')).rejects.toThrow(message);
  expect(failures).toHaveLength(1);
  await pool.end();
  await db.close();
  removeFolder(folder);
});
