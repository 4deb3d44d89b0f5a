import { unzipSync, zipSync } from 'fflate';

export const sendFile = (client, path, file, query = {}) =>
  client
    .post(`/api/admin/${path}`)
    .query(query)
    .type('application/octet-stream')
    .send(Buffer.from(file));

/** What an import that is not refused reports. */
export const imported = async (admin, kind, file, query) =>
  (await sendFile(admin, `imports/${kind}`, file, query).expect(200)).body;

export const downloaded = async (client, path) =>
  (await client.get(path).responseType('blob').expect(200)).body;

const eachFile = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [path, change(content)]));

export const createZip = (files) =>
  Buffer.from(zipSync(eachFile(files, (each) => Buffer.from(each))));
export const filesIn = (archive) => eachFile(unzipSync(archive), (each) => Buffer.from(each));
