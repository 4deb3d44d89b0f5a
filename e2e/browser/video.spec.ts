import type { ModuleSummary } from '@academy/contracts';
import { ADMIN } from '@academy/testing/process';
import type { Page } from '@playwright/test';
import { buy } from './support/members';
import { recordVideo } from './support/record-video';
import { button, heading, read, region, savedProgress, toast } from './support/steps';
import { expect, learnerTest as test } from './support/test';

const watched = (page: Page) => region(page, 'Module video').getByText('Watched', { exact: true });

test('a video watched to the end stays watched when reopened briefly', async ({
  page,
  publish,
}) => {
  const body = await recordVideo(page);
  await page.route('/media/intro.webm', (route) =>
    route.fulfill({ body, contentType: 'video/webm' }),
  );
  const module = await publish({ videoUrl: '/media/intro.webm' });
  await page.goto(`/module/${module.id}`);
  const player = page.locator('video');

  await player.press('Space');
  await expect(toast(page)).toContainText('Video Completed!');
  await expect(page.getByText('20% complete')).toBeVisible();

  await page.reload();
  await player.evaluate(async (video: HTMLVideoElement) => {
    await video.play();
    video.pause();
  });
  await expect(watched(page)).toBeVisible();
  expect((await savedProgress(page, module.id))?.videoWatched).toBe(true);
});

test('a video that does not load says so, and does not block the module', async ({
  page,
  publish,
}) => {
  const module = await publish({ videoUrl: '/media/missing.webm' });
  await page.goto(`/module/${module.id}`);

  await expect(page.getByRole('alert')).toContainText('The video could not be loaded');
  await button(page, 'Mark as watched').click();

  await expect(page.getByText('20% complete')).toBeVisible();
});

test('a lesson reopens at its section and video position on another device', async ({
  page,
  browser,
  baseURL,
  learner,
}) => {
  const modules = await read<ModuleSummary[]>(page.request, '/api/modules');
  const module = modules.find(({ hasVideo }) => hasVideo);
  if (!module) throw new Error('The shipped course has no video');
  await buy(page.request);
  await page.goto(`/module/${module.id}`);
  await button(page, 'Next').click();
  await page.locator('video').evaluate(async (video: HTMLVideoElement) => {
    video.currentTime = 20;
    await new Promise((resolve) => {
      video.addEventListener('seeked', resolve);
    });
  });
  await page.goto('about:blank');
  await expect
    .poll(() => read(page.request, `/api/modules/${module.id}/bookmark`))
    .toMatchObject({ video: { seconds: 20 } });

  const other = await browser.newPage({ baseURL });
  await other.request.post('/api/auth/login', { data: learner, failOnStatusCode: true });
  await other.goto(`/module/${module.id}`);

  await expect(heading(other, module.content.sections[1]?.title ?? '')).toBeVisible();
  await expect(other.locator('video')).toHaveJSProperty('currentTime', 20);
  await other.close();
});

const PLAYERS = [
  {
    videoUrl: 'https://youtu.be/abcdefghijk',
    player: 'https://www.youtube-nocookie.com/embed/abcdefghijk?*',
    isSubscription: `JSON.parse(data).args?.[0] === 'onStateChange'`,
    ended: JSON.stringify({ event: 'onStateChange', info: 0 }),
  },
  {
    videoUrl: 'https://vimeo.com/123',
    player: 'https://player.vimeo.com/video/123?*',
    isSubscription: `data.method === 'addEventListener' && data.value === 'ended'`,
    ended: { event: 'ended' },
  },
];

for (const { videoUrl, player, isSubscription, ended } of PLAYERS) {
  test(`the end of ${videoUrl} is noticed`, async ({ page, publish, baseURL }) => {
    // Like the real players, this one tells nothing until it is asked to.
    const body = `<script>
      onmessage = ({ data }) => {
        if (${isSubscription}) parent.postMessage(${JSON.stringify(ended)}, '*');
      };
    </script>`;
    await page.route(player, (route) => route.fulfill({ body, contentType: 'text/html' }));
    const module = await publish({ videoUrl });
    const framed = page.waitForRequest(player);

    await page.goto(`/module/${module.id}`);

    await expect(watched(page)).toBeVisible();
    expect((await framed).headers().referer).toBe(`${baseURL}/`);
  });
}

test('an embed that cannot be tracked offers Mark as watched', async ({ page, publish }) => {
  await page.route('https://player.vimeo.com/**', (route) => route.fulfill({ body: 'Silent' }));
  const module = await publish({ videoUrl: 'https://vimeo.com/123' });
  await page.goto(`/module/${module.id}`);

  await button(page, 'Mark as watched').click();
  await expect(toast(page)).toContainText('Video Completed!');
  await page.reload();

  await expect(watched(page)).toBeVisible();
});

test('the video field says what to paste, and a Loom embed code then plays', async ({
  page,
  publish,
}) => {
  await page.route('https://www.loom.com/embed/abc123', (route) => route.fulfill({ body: 'Loom' }));
  await page.route('https://acme.example/talk', (route) => route.fulfill({ body: 'A page' }));
  const { id } = await publish();
  await page.request.post('/api/auth/login', { data: ADMIN });
  await page.goto(`/admin/modules/${id}/edit`);
  const field = page.getByLabel('Video URL');

  await field.fill('https://acme.example/talk');
  await expect(page.getByText('No video played from this address')).toBeVisible();
  await field.fill('youtube.com/@acme');
  await button(page, 'Update Module').click();
  await expect(page.getByText('Check the marked fields.')).toBeVisible();
  await expect(page.getByText('choose Share, and paste that link')).toBeVisible();
  await field.fill('<div><iframe src="https://www.loom.com/embed/abc123"></iframe></div>');
  await expect(page.getByText('Loom video. Learners mark it as watched.')).toBeVisible();
  await button(page, 'Update Module').click();
  await expect(page.getByText('Module updated successfully')).toBeVisible();

  await page.goto(`/module/${id}`);
  await expect(page.frameLocator('iframe').getByText('Loom')).toBeVisible();
  await button(page, 'Mark as watched').click();
  await expect(watched(page)).toBeVisible();
});
