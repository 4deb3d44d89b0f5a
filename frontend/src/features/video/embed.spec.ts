import fc from 'fast-check';
import { SEEDED } from '../../testing';
import { embedFor, PLAYER_ORIGINS } from './embed';

describe('embedFor', () => {
  it.each([
    'https://www.youtube.com/watch?v=abc-efg_ijk',
    'https://m.youtube.com/watch?feature=share&v=abc-efg_ijk&list=PL1',
    'http://youtu.be/abc-efg_ijk?si=tracking',
    'https://youtube.com/shorts/abc-efg_ijk',
    'https://www.youtube.com/live/abc-efg_ijk/',
    'https://www.youtube-nocookie.com/embed/abc-efg_ijk',
  ])('plays %s from the host that sets no cookies', (link) => {
    expect(embedFor(link)?.src).toBe(
      'https://www.youtube-nocookie.com/embed/abc-efg_ijk?enablejsapi=1&origin=http%3A%2F%2Flocalhost&rel=0',
    );
  });

  it.each(['?t=90', '?t=1m30s', '?start=90', '#t=90s'])('keeps the start time %s', (time) => {
    expect(embedFor(`https://youtu.be/abc-efg_ijk${time}`)?.src).toMatch(/&start=90$/);
  });

  it.each([
    ['https://vimeo.com/123', '123?dnt=1'],
    ['https://vimeo.com/123/456789', '123?dnt=1&h=456789'],
    ['https://vimeo.com/123#t=1m5s', '123?dnt=1#t=65s'],
    ['https://vimeo.com/channels/picks/123', '123?dnt=1'],
    ['https://vimeo.com/showcase/9/video/123', '123?dnt=1'],
    ['https://vimeo.com/manage/videos/123/ab12', '123?dnt=1&h=ab12'],
    ['https://player.vimeo.com/video/123?h=ab12', '123?dnt=1&h=ab12'],
  ])('plays %s as %s', (link, video) => {
    expect(embedFor(link)?.src).toBe(`https://player.vimeo.com/video/${video}`);
  });

  it.each([
    '/media/intro.mp4',
    'https://notyoutube.com/watch?v=abc-efg_ijk',
    'https://youtube.com.example.com/watch?v=abc-efg_ijk',
    'https://player.vimeo.com/progressive_redirect/playback/123/rendition/720p/file.mp4',
  ])('takes %s for a file', (link) => {
    expect(embedFor(link)).toBeNull();
  });

  it('never frames anything but a player', () => {
    const start = fc.constantFrom(
      'https://youtu.be/',
      'https://youtu.be/abc-efg_ijk?v=',
      'https://vimeo.com/1?h=',
    );

    fc.assert(
      fc.property(start, fc.string(), (known, rest) => {
        const embed = embedFor(known + rest);
        if (!embed) return;
        const { origin, pathname } = new URL(embed.src);
        expect(origin).toBe(PLAYER_ORIGINS[embed.provider]);
        expect(pathname).toMatch(/^\/(embed|video)\/[\w-]+$/);
      }),
      SEEDED,
    );
  });
});
