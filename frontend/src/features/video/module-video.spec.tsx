import { jest } from '@jest/globals';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import {
  aModule,
  aRecord,
  enableStrictMode,
  findRegion,
  findToast,
  openApp,
  passTime,
} from '../../testing';

const SAVE = 'POST /api/progress';
const BOOKMARK = '/api/modules/basics/bookmark';
const YOUTUBE = 'https://www.youtube-nocookie.com';

async function openVideo(videoUrl: string, captionsUrl: string | null = null) {
  const app = openApp('/module/basics', {
    'GET /api/modules/basics': aModule({ videoUrl, captionsUrl, hasVideo: true }),
  });
  const video = await findRegion('Module video');
  const record = aRecord({ videoWatched: true });
  Object.assign(app.api.answers, { [SAVE]: record, 'GET /api/progress': [record] });
  return { ...app, video };
}

function postFromPlayer(origin: string, data: unknown, source?: Window) {
  source ??= screen.getByTitle<HTMLIFrameElement>('Video: The Basics').contentWindow ?? undefined;
  fireEvent(window, new MessageEvent('message', { origin, data, source }));
}

describe('a video file', () => {
  it('is watched at its end, and stays so when played again', async () => {
    const { api, video } = await openVideo('/media/intro.webm');
    const player = video.getByLabelText('Video: The Basics');
    expect(video.queryByRole('button')).not.toBeInTheDocument();

    fireEvent.ended(player);
    await findToast('Video Completed!');
    fireEvent.playing(player);
    fireEvent.ended(player);

    expect(video.getByText('Watched')).toBeVisible();
    expect(api.listBodies(SAVE)).toEqual([{ moduleId: 'basics', videoWatched: true }]);
  });

  it('has its captions on from the start', async () => {
    const { video } = await openVideo('/media/intro.webm', '/media/intro.vtt');

    const track = video.getByLabelText('Video: The Basics').querySelector('track');
    expect(track).toHaveAttribute('src', '/media/intro.vtt');
    expect(track).toHaveAttribute('default');
  });

  it("plays without another host's captions if CORS is refused", async () => {
    const { video } = await openVideo('https://cdn.example/a.webm', 'https://cdn.example/a.vtt');
    const player = () => video.getByLabelText('Video: The Basics');
    expect(player()).toHaveAttribute('crossorigin');

    fireEvent.error(player());

    expect(player()).not.toHaveAttribute('crossorigin');
  });

  it('offers a way on when it neither plays nor fails', async () => {
    const { video } = await openVideo('/media/stalled.webm');
    const player = video.getByLabelText('Video: The Basics');
    jest.useFakeTimers();
    fireEvent.playing(player);
    await passTime(60_000);
    expect(video.queryByRole('button')).not.toBeInTheDocument();

    fireEvent.waiting(player);
    await passTime(10_000);

    expect(video.getByRole('button', { name: 'Mark as watched' })).toBeVisible();
  });

  it('offers a way on when it cannot be loaded', async () => {
    const { video, press } = await openVideo('/media/missing.webm');

    fireEvent.error(video.getByLabelText('Video: The Basics'));
    expect(video.getByRole('alert')).toHaveTextContent('The video could not be loaded');
    await press('Mark as watched');

    expect(await findToast('Video Completed!')).toBeVisible();
  });
});

it('leads to a stored page that cannot play, and does not block the module', async () => {
  const { video, press } = await openVideo('https://vimeo.com/showcase/123');

  fireEvent.error(video.getByLabelText('Video: The Basics'));
  expect(video.getByRole('link')).toHaveAttribute('href', 'https://vimeo.com/showcase/123');
  await press('Mark as watched');

  expect(await findToast('Video Completed!')).toBeVisible();
});

describe('an embedded video', () => {
  it.each([
    [
      'https://youtu.be/abcdefghijk?t=90',
      `${YOUTUBE}/embed/abcdefghijk?enablejsapi=1&origin=http%3A%2F%2Flocalhost&rel=0&start=90`,
    ],
    ['https://vimeo.com/123#t=1m5s', 'https://player.vimeo.com/video/123?dnt=1#t=65s'],
    ['https://www.loom.com/share/abc123?t=20', 'https://www.loom.com/embed/abc123?t=20s'],
  ])('at %s starts where its link says', async (url, src) => {
    const { video } = await openVideo(url);

    expect(video.getByTitle('Video: The Basics')).toHaveAttribute('src', src);
  });

  it("is not watched at the end of a playlist's first video", async () => {
    const { video } = await openVideo('https://www.youtube.com/playlist?list=PL0123456789ab');

    postFromPlayer(YOUTUBE, '{"event":"onStateChange","info":0}');

    expect(video.getByRole('button', { name: 'Mark as watched' })).toBeVisible();
  });

  it.each([
    ['https://youtu.be/abcdefghijk', YOUTUBE, '{"event":"onStateChange","info":0}'],
    ['https://youtu.be/abcdefghijk', YOUTUBE, '{"event":"infoDelivery","info":{"playerState":0}}'],
    ['https://vimeo.com/123', 'https://player.vimeo.com', { event: 'ended' }],
  ])('at %s is watched when %s posts %j', async (url, origin, message) => {
    await openVideo(url);

    postFromPlayer(origin, message);

    expect(await findToast('Video Completed!')).toBeVisible();
  });

  it.each([
    ['https://youtu.be/abcdefghijk', YOUTUBE, '{"event":"onError","info":150}'],
    [
      'https://vimeo.com/123',
      'https://player.vimeo.com',
      { event: 'error', data: { method: 'ready' } },
    ],
  ])('at %s says so when it cannot play', async (url, origin, message) => {
    const { video } = await openVideo(url);

    postFromPlayer(origin, message);

    expect(video.getByRole('alert')).toHaveTextContent('The video could not be loaded');
  });

  it.each([
    ['https://youtu.be/abcdefghijk', 'https://youtu.be/abcdefghijk', /&start=75$/],
    ['https://vimeo.com/123', 'https://vimeo.com/123', /#t=75s$/],
    ['https://vimeo.com/123', 'https://vimeo.com/999', /dnt=1$/],
  ])('at %s, with a position kept for %s, opens %s', async (videoUrl, url, source) => {
    openApp('/module/basics', {
      'GET /api/modules/basics': aModule({ videoUrl, hasVideo: true }),
      [`GET ${BOOKMARK}`]: { sectionId: null, video: { url, seconds: 75 } },
    });

    expect((await screen.findByTitle('Video: The Basics')).getAttribute('src')).toMatch(source);
  });

  it('keeps its position at a pause, and not before it has played', async () => {
    enableStrictMode();
    const url = 'https://youtu.be/abcdefghijk';
    const { api } = await openVideo(url);

    for (const [playerState, currentTime] of [
      [2, 9],
      [1, 40],
      [2, 42.5],
    ]) {
      postFromPlayer(YOUTUBE, { event: 'infoDelivery', info: { playerState, currentTime } });
    }

    await waitFor(() =>
      expect(api.listBodies(`PUT ${BOOKMARK}`)).toMatchObject([{ video: { url, seconds: 42 } }]),
    );
  });

  it('believes only its own player, and only about the end', async () => {
    const { video } = await openVideo('https://youtu.be/abcdefghijk');
    const ended = '{"event":"onStateChange","info":0}';

    postFromPlayer('https://example.com', ended);
    postFromPlayer(YOUTUBE, ended, window);
    for (const other of ['{"event":"onStateChange","info":2}', '{', 'null', 7])
      postFromPlayer(YOUTUBE, other);

    expect(video.getByRole('button', { name: 'Mark as watched' })).toBeVisible();
  });
});
