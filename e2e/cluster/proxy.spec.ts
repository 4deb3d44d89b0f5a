import { Client, eventually, PASSWORD } from '@academy/testing';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import { freePort } from '../../infra/local/ports';
import { accepts, findProgram, Program } from '../../infra/local/programs';
import { makeCertificate } from '../support/certificate';
import { ownCluster } from '../support/own-cluster';

// The shipped nginx configuration, with only its addresses and files changed, before two gateways.
const port = await freePort();
const PUBLIC_URL = `https://127.0.0.1:${port}`;
const cluster = ownCluster(
  { gateway: 2 },
  { PUBLIC_URL, TRUST_PROXY: '127.0.0.1', RATE_LIMIT_FACTOR: '1' },
);
let ca;

beforeAll(async () => {
  const { folder, shutdown } = cluster;
  const { certificate, key } = makeCertificate(folder);
  ca = readFileSync(certificate);

  const site = readFileSync('infra/proxy/nginx.conf', 'utf8')
    .replace(/server 127.0.0.1:3000(.*)/, (_, rest) =>
      cluster
        .of('gateway')
        .map(({ url }) => `server ${new URL(url).host}${rest}`)
        .join('\n'),
    )
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('/etc/ssl/academy/fullchain.pem', certificate)
    .replace('/etc/ssl/academy/privkey.pem', key);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const main = 'daemon off; master_process off; pid nginx.pid; events {}';
  writeFileSync(
    join(folder, 'nginx.conf'),
    `${main} http { access_log off; ${scratch.join(' ')}\n${site} }`,
  );

  const nginx = new Program({
    name: 'nginx',
    command: findProgram('nginx', 'Install nginx: "apt-get install nginx-light".', ['/usr/sbin']),
    args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'],
    logFile: join(folder, 'nginx.log'),
    probe: accepts(port),
  });
  shutdown.add(() => nginx.stop());
  await nginx.start();
});

async function viaProxy(path, { body, from = '127.0.0.2', headers } = {}) {
  const sent = request(PUBLIC_URL + path, {
    ca,
    agent: false,
    localAddress: from,
    method: body ? 'POST' : 'GET',
    headers: { origin: PUBLIC_URL, 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
  response.text = '';
  return response.on('data', (chunk) => (response.text += chunk)).on('error', () => undefined);
}

const signIn = (email, password, options) =>
  viaProxy('/api/auth/login', { body: { email, password }, ...options });

it('makes cookies Secure, and asks browsers to keep to HTTPS', async () => {
  const { headers } = await signIn((await Client.learner(cluster.url)).user.email, PASSWORD);
  expect(headers['set-cookie']).toEqual([expect.stringContaining('; Secure')]);
  expect(headers['strict-transport-security']).toContain('max-age=');
});

it('limits by the real address, over both gateways, whatever the client claims', async () => {
  const { email } = (await Client.learner(cluster.url)).user;
  const statuses = [];
  for (let guess = 0; guess < 11; guess++) {
    const headers = { 'x-forwarded-for': `192.0.2.${guess}` };
    statuses.push((await signIn(email, 'wrong', { headers })).statusCode);
  }

  expect(statuses).toEqual([...Array(10).fill(401), 429]);
  expect((await signIn(email, PASSWORD, { from: '127.0.0.3' })).statusCode).toBe(200);
});

it('lets a file through that is larger than any JSON may be', async () => {
  const { cookie } = await Client.admin(cluster.url);
  const options = {
    body: 'x'.repeat(5 * 1024 * 1024),
    headers: { cookie, 'content-type': 'application/octet-stream' },
  };
  const upload = await viaProxy('/api/admin/uploads?purpose=template&name=notes.txt', options);
  const preview = await viaProxy('/api/admin/imports/course', options);
  expect([upload.statusCode, preview.statusCode]).toEqual([201, 200]);
});

it('passes an event on while its stream is open', async () => {
  const learner = await Client.learner(cluster.url);
  const stream = await viaProxy('/api/live', {
    headers: { cookie: learner.cookie, 'accept-encoding': 'gzip' },
  });
  await learner.complete('counting', 'a');

  await eventually(() =>
    expect(stream.text).toContain('data: {"type":"streak","currentStreak":1}'),
  );
  expect(stream.complete).toBe(false);
  stream.destroy();
});
