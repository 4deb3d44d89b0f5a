import type { Page } from '@playwright/test';

/** Half a second of real WebM, so that no binary file has to live in the repository. */
export async function recordVideo(page: Page): Promise<Buffer> {
  const bytes = await page.evaluate(async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 160, height: 90 });
    const brush = canvas.getContext('2d');
    const recorder = new MediaRecorder(canvas.captureStream(), { mimeType: 'video/webm' });
    const recorded = new Promise<BlobEvent>((resolve) => (recorder.ondataavailable = resolve));

    recorder.start();
    for (let frame = 0; frame < 30; frame++) {
      brush?.fillRect(frame * 5, 40, 5, 10);
      await new Promise(requestAnimationFrame);
    }
    recorder.stop();
    return [...new Uint8Array(await (await recorded).data.arrayBuffer())];
  });
  return Buffer.from(bytes);
}
