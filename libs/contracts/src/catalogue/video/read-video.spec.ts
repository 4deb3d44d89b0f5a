import fc from 'fast-check';
import { PLAYER_ORIGINS, readVideo, findVideoAddress } from '.';

const YOUTUBE = 'https://www.youtube-nocookie.com/embed';
const LOOM_ID = '0123456789abcdef0123456789abcdef';

it.each([
  'https://www.youtube.com/watch?v=abc-efg_ijk',
  'https://m.youtube.com/watch?feature=share&v=abc-efg_ijk&list=PL0123456789ab',
  'https://music.youtube.com/watch?v=abc-efg_ijk',
  'http://youtu.be/abc-efg_ijk?si=tracking',
  'youtu.be/abc-efg_ijk',
  ' WWW.YouTube.com/watch?v=abc-efg_ijk\n',
  '<https://youtu.be/abc-efg_ijk>',
  '\u200ehttps://youtu.be/abc-efg_ijk\u200b',
  'https://www.google.com/url?q=https://youtu.be/abc-efg_ijk&sa=D',
  'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fyoutu.be%2Fabc-efg_ijk&data=1',
  'https://youtube.com/shorts/abc-efg_ijk',
  'https://www.youtube.com/live/abc-efg_ijk/?feature=share',
  'https://studio.youtube.com/video/abc-efg_ijk/edit',
  '//www.youtube-nocookie.com/embed/abc-efg_ijk',
  '<iframe width="560"\n  src="https://www.youtube.com/embed/abc-efg_ijk?si=a" allowfullscreen></iframe>',
])('plays %j from the YouTube host that sets no cookies', (pasted) => {
  expect(readVideo(pasted)).toMatchObject({ src: `${YOUTUBE}/abc-efg_ijk`, isTracked: true });
});

it.each(['?t=90', '?t=1m30s', '?start=90', '#t=90s', '?t=1:30'])('keeps the start %s', (time) => {
  expect(readVideo(`https://youtu.be/abc-efg_ijk${time}`)).toMatchObject({ startAt: 90 });
});

it.each([
  ['vimeo.com/123', '123?dnt=1'],
  ['https://vimeo.com/123/456789?share=copy', '123?dnt=1&h=456789'],
  ['https://vimeo.com/channels/picks/123', '123?dnt=1'],
  ['https://vimeo.com/groups/picks/videos/123', '123?dnt=1'],
  ['https://vimeo.com/showcase/9/video/123', '123?dnt=1'],
  ['https://vimeo.com/showcase/9?video=123', '123?dnt=1'],
  ['https://vimeo.com/manage/videos/123/ab12', '123?dnt=1&h=ab12'],
  ['https://vimeo.com/manage/videos/123/privacy', '123?dnt=1'],
  [
    '<div><iframe src="https://player.vimeo.com/video/123?badge=0&amp;h=ab12"></iframe></div><script src="https://player.vimeo.com/api/player.js"></script>',
    '123?dnt=1&h=ab12',
  ],
])("plays %s in Vimeo's player", (pasted, video) => {
  const src = `https://player.vimeo.com/video/${video}`;
  expect(readVideo(pasted)).toMatchObject({ src, isTracked: true });
});

it.each([
  ['youtube.com/playlist?list=PL0123456789ab', `${YOUTUBE}?listType=playlist&list=PL0123456789ab`],
  [
    `${YOUTUBE}/videoseries?list=PL0123456789ab`,
    `${YOUTUBE}?listType=playlist&list=PL0123456789ab`,
  ],
  ['https://vimeo.com/event/123', 'https://vimeo.com/event/123/embed'],
  ['https://vimeo.com/event/123/ab12', 'https://vimeo.com/event/123/embed/ab12'],
  ['https://vimeo.com/event/123/embed/ab12/interaction', 'https://vimeo.com/event/123/embed/ab12'],
  [`https://www.loom.com/share/${LOOM_ID}?sid=1`, `https://www.loom.com/embed/${LOOM_ID}`],
  [`loom.com/share/My-talk-${LOOM_ID}`, `https://www.loom.com/embed/${LOOM_ID}`],
  ['https://acme.wistia.com/medias/abc123', 'https://fast.wistia.net/embed/iframe/abc123'],
  ['https://drive.google.com/open?id=a-1', 'https://drive.google.com/file/d/a-1/preview'],
  [
    'https://drive.google.com/file/d/a-1/view?usp=sharing&resourcekey=0-k',
    'https://drive.google.com/file/d/a-1/preview?resourcekey=0-k',
  ],
])('plays %s in a player that cannot be tracked', (pasted, src) => {
  expect(readVideo(pasted)).toMatchObject({ kind: 'embed', src, isTracked: false });
});

it.each([
  '/media/intro.mp4',
  'https://cdn.example/a.MP4?token=1#t=5',
  'http://cdn.example/stream/42',
  'https://cdn.example/video.php?id=42',
  'https://youtube.com.example/watch?v=abc-efg_ijk',
  'https://player.vimeo.com/progressive_redirect/playback/123/rendition/720p/file.mp4',
  'https://player.vimeo.com/external/123.hd.mp4?s=1',
  'https://cdn.loom.com/sessions/raw/a.webm',
  'https://embed-ssl.wistia.com/deliveries/a1.bin',
  'https://www.dropbox.com/s/a1/talk?dl=1',
  'https://drive.google.com/uc?export=download&id=a-1',
  'https://acme.sharepoint.com/:v:/g/a1?download=1',
  'https://github.com/acme/talks/blob/main/a.mp4?raw=true',
])('plays %s as the file that it is', (src) => {
  expect(readVideo(src)).toEqual({ kind: 'file', src });
});

it.each([
  ['cdn.example/a.mp4', 'https://cdn.example/a.mp4'],
  ['<video controls><source src="https://cdn.example/42"></video>', 'https://cdn.example/42'],
  [
    'https://www.dropbox.com/scl/fi/a1/talk.mp4?rlkey=k&dl=0',
    'https://www.dropbox.com/scl/fi/a1/talk.mp4?rlkey=k&raw=1',
  ],
])('finds the file of %s', (pasted, src) => {
  expect(readVideo(pasted)).toEqual({ kind: 'file', src });
});

it.each([
  'https://www.youtube.com/@acme',
  'https://www.youtube.com/@acme/live',
  'https://www.youtube.com/acmeacademy',
  'https://www.youtube.com/embed/live_stream?channel=UC0123456789ab',
  'https://www.youtube.com/playlist?list=WL',
  'https://www.youtube.com/clip/Ugkx0123456789abcdef',
  'https://youtu.be/abc-efg',
  'https://vimeo.com/showcase/123',
  'https://vimeo.com/channels/123',
  'https://vimeo.com/acme',
  'https://www.loom.com/share/folder/abc123',
  'https://acme.wistia.com/projects/abc123',
  'https://drive.google.com/drive/folders/a-1',
  'https://www.dropbox.com/scl/fo/a1/b2?dl=0',
  'https://www.tiktok.com/@acme/video/123',
  'https://acme.sharepoint.com/:v:/r/talk.mp4',
  'https://us02web.zoom.us/rec/share/a1',
  'https://github.com/acme/talks/blob/main/a.mp4',
  'https://acme.example/talk.html',
  'https://acme.example/talk.avi',
  '<iframe src="https://player.example/42"></iframe>',
  '<iframe src="javascript:alert(1)"></iframe>',
  '<script src="https://player.example/42.js"></script>',
  'javascript:alert(1)',
  'C:\\Videos\\talk.mp4',
  'talk.mp4',
])('refuses %s, and says what to paste', (pasted) => {
  expect(readVideo(pasted)).toEqual({ kind: 'refused', problem: expect.stringMatching(/paste/i) });
});

it('frames nothing but a player, and reads a stored address as it read what was pasted', () => {
  const start = fc.constantFrom(
    'youtu.be/',
    'https://youtu.be/abc-efg_ijk?v=',
    'https://youtube.com/playlist?list=PL0123456789',
    'https://vimeo.com/1?h=',
    'https://loom.com/share/',
    'https://drive.google.com/open?id=',
    '<iframe src="//vimeo.com/event/1',
  );
  fc.assert(
    fc.property(start, fc.string(), (known, rest) => {
      const video = readVideo(known + rest);
      const address = findVideoAddress(known + rest);
      if (address)
        expect([findVideoAddress(address), readVideo(address)]).toEqual([address, video]);
      if (video.kind !== 'embed') return;
      const { origin, pathname } = new URL(video.src);
      expect(origin).toBe(PLAYER_ORIGINS[video.provider]);
      expect(pathname).toMatch(/^\/(embed|video|event|file)[\w/-]*$/);
    }),
  );
});

it.each([
  'https://example.com',
  'https://acme.webex.com/recordingservice/sites/acme/recording/1',
  'https://archive.org/details/talk',
])('says what to paste in place of the page %s', (pasted) => {
  expect(readVideo(pasted)).toEqual({
    kind: 'refused',
    problem: expect.stringContaining('Paste a link'),
  });
});
