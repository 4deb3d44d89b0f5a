import type {
  AskedQuestion,
  Module,
  ModuleInput,
  ProgressRecord,
  QuizAttempt,
  Registration,
  Stats,
  User,
} from '@academy/contracts';
import { randomUUID } from 'node:crypto';
import type { Agent } from 'node:http';
import request, { type Response, type Test } from 'supertest';
import { ADMIN } from './admin';
import { requireAddress } from './require-address';
import { SAMPLE_OPTIONS, sampleModule } from './sample-module';

export { ADMIN, TEST_SETTINGS } from './admin';

export const PASSWORD = 'correct horse battery';
export const newEmail = () => `${randomUUID()}@example.com`;

type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

/** Someone using the API, who knows nothing of the academy but its address. */
export class Client {
  /** Sees each answer that any client gets. */
  static onAnswer?: (method: Method, path: string, response: Response) => void;
  /** Holds the connections of all clients. Without one, each request opens its own. */
  static agent?: Agent;

  cookie = '';
  user!: User;

  constructor(readonly url: string) {}

  static async learner(url: string, details: Partial<Registration> = {}): Promise<Client> {
    const registration = {
      email: newEmail(),
      password: PASSWORD,
      firstName: 'Learner',
      ...details,
    };
    return new Client(url).authenticate('/api/auth/register', registration);
  }

  static signIn(url: string, email: string, password = PASSWORD): Promise<Client> {
    return new Client(url).authenticate('/api/auth/login', { email, password });
  }

  static admin(url: string): Promise<Client> {
    return Client.signIn(url, ADMIN.email, ADMIN.password);
  }

  /** Posts to a route that signs in, and keeps the cookie. */
  async authenticate(path: string, body: object): Promise<this> {
    const response = await this.post(path, body).ok(({ ok }) => ok);
    this.cookie = response.get('Set-Cookie')?.[0]?.split(';')[0] ?? '';
    this.user = response.body as User;
    return this;
  }

  send(method: Method, path: string, body?: object | string): Test {
    const test = request(requireAddress(this.url, path))[method](path);
    test.on('response', (response: Response) => Client.onAnswer?.(method, path, response));
    if (Client.agent) test.agent(Client.agent);
    if (this.cookie) test.set('cookie', this.cookie);
    return body === undefined ? test : test.type('json').send(body);
  }

  get = (path: string) => this.send('get', path);
  post = (path: string, body?: object) => this.send('post', path, body);
  put = (path: string, body?: object) => this.send('put', path, body);
  patch = (path: string, body?: object) => this.send('patch', path, body);
  delete = (path: string) => this.send('delete', path);

  // Each of the following expects to succeed, and returns the body.

  read = <T>(path: string) => readBody<T>(this.get(path));
  stats = () => this.read<Stats>('/api/stats');

  async progress(moduleId: string): Promise<ProgressRecord | undefined> {
    const all = await this.read<ProgressRecord[]>('/api/progress');
    return all.find((record) => record.moduleId === moduleId);
  }

  complete = (moduleId: string, ...sectionIds: string[]) =>
    readBody<ProgressRecord>(this.post('/api/progress', { moduleId, sectionIds }));

  startQuiz = (moduleId: string) =>
    readBody<QuizAttempt>(this.post(`/api/modules/${moduleId}/quiz-attempts`));

  answer = (attemptId: string, questionId: string, option: number) =>
    readBody<QuizAttempt>(
      this.put(`/api/quiz-attempts/${attemptId}/answers/${questionId}`, { option }),
    );

  /** Takes a quiz like the sample, getting the first `right` questions right and the others wrong. */
  async takeQuiz(moduleId: string, right = Infinity): Promise<QuizAttempt> {
    const { id, questions } = await this.startQuiz(moduleId);
    for (const [index, question] of questions.entries()) {
      const written = await this.writtenOptions(moduleId, question);
      const text = written[(index < right ? index : index + 1) % 4] ?? '';
      await this.answer(id, question.id, question.options.indexOf(text));
    }
    return readBody(this.post(`/api/quiz-attempts/${id}/submit`));
  }

  /** A question's options in the author's order, which only an admin can read. */
  private async writtenOptions(moduleId: string, { id, options }: AskedQuestion) {
    if (options.every((option) => SAMPLE_OPTIONS.includes(option))) return SAMPLE_OPTIONS;
    const admin = await Client.admin(this.url);
    const { quiz } = await admin.read<Module>(`/api/admin/modules/${moduleId}`);
    const written = quiz?.questions.find((question) => question.id === id);
    return written && 'options' in written ? written.options : [];
  }

  createModule = (changes?: ModuleInput) =>
    readBody<Module>(this.post('/api/admin/modules', sampleModule(changes)));

  editModule = (id: string, changes: ModuleInput) =>
    readBody<Module>(this.put(`/api/admin/modules/${id}`, changes));
}

export async function readBody<T>(test: Test): Promise<T> {
  const response = await test;
  if (response.ok) return response.body as T;
  throw new Error(`${test.method} ${test.url} answered ${response.status}: ${response.text}`);
}

/** Headers that announce more bytes than will be sent, which leaves a connection unfit for reuse. */
export const announcing = (bytes: number) => ({
  'content-length': String(bytes),
  connection: 'close',
});
