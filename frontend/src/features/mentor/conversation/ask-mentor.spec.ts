import { jest } from '@jest/globals';
import { ConnectionError } from '../../../shared/api/errors';
import { FakeApi, passTime } from '../../../testing';
import { toBytes, FakeStream } from '../../../testing/fake-stream';
import { anAnswer, CHAT } from '../../../testing/mentor-fixtures';
import { askMentor } from './ask-mentor';

function ask() {
  const stream = new FakeStream();
  new FakeApi({ [CHAT]: stream.answer });
  const heard: string[] = [];
  const hear = (text: string) => heard.push(text);
  const listener = { signal: new AbortController().signal, onStart: hear, onText: hear };
  const outcome = askMentor({ message: 'Why?' }, listener).catch((error: unknown) => error);
  return { stream, heard, outcome };
}

describe('a streamed answer', () => {
  it.each([1, 2, 7, 10_000])('is read whole from pieces of %i bytes', async (size) => {
    const { stream, heard, outcome } = ask();
    const bytes = toBytes(
      'data: {"type":"start","id":"a1"}\r\n\r\n: heartbeat\n\n' +
        'data: {"type":"text","text":"Café 🙂\\n\\ndata: 5 €"}\n\n' +
        `data: ${JSON.stringify({ type: 'done', ...anAnswer() })}\n\n`,
    );

    const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, index) =>
      bytes.slice(index * size, (index + 1) * size),
    );
    await stream.write(...pieces);

    expect(await outcome).toEqual(anAnswer());
    expect(heard).toEqual(['a1', 'Café 🙂\n\ndata: 5 €']);
    expect(stream.request?.headers).toMatchObject({ Accept: 'text/event-stream' });
  });

  it.each([
    ['ends early', 'data: {"type":"text","text":"Half"}\n\ndata: {"type":"do'],
    ['is not JSON', 'data: <html>\n\n'],
  ])('fails if it %s', async (_, text) => {
    const { stream, outcome } = ask();
    await stream.write(toBytes(text));
    if (!stream.request?.signal?.aborted) await stream.end();

    expect(await outcome).toBeInstanceOf(ConnectionError);
  });

  it('waits for as long as heartbeats come, and no longer', async () => {
    jest.useFakeTimers();
    const { stream, outcome } = ask();

    for (let beat = 0; beat < 10; beat++) {
      await passTime(15_000);
      await stream.write(toBytes(':\n\n'));
    }
    expect(stream.request?.signal?.aborted).toBe(false);

    await passTime(45_000);
    expect(await outcome).toBeInstanceOf(ConnectionError);
  });
});
