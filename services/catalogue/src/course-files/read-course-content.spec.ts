import { removeFolder, temporaryFolder } from '@academy/testing';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCourse } from './read-course';

const shipped = 'services/catalogue/content';

async function read(files) {
  const course = temporaryFolder();
  mkdirSync(join(course, 'modules'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(course, name), text);
  try {
    return await readCourse({ course, shipped });
  } finally {
    removeFolder(course);
  }
}

it('reads the fields as they were typed, and the artwork as a public file', async () => {
  const { content, files } = await read({
    'course.yaml': 'title: 2027\nsequential: yes\nimageUrl: loaf.jpg\nextras:\n  tools: on\n',
    'loaf.jpg': readFileSync(`${shipped}/modules/prompting/better-prompt.jpg`),
  });
  expect(files).toMatchObject([{ owner: 'public', name: 'loaf.jpg' }]);
  expect(content).toEqual({
    title: '2027',
    sequential: true,
    imageUrl: `/api/files/${files[0].id}`,
    extras: { tools: true },
  });
});

it('gives a folder with no course.yaml the shipped fields, but not the description', async () => {
  const { content } = await read({});
  expect(Object.values(content.extras)).toEqual(Array(6).fill(true));
  expect(content.skills).toHaveLength(5);
  expect(content.description).toBe('');
});

it('passes over what only the back office sets, and says so', async () => {
  const { content, warnings } = await read({ 'course.yaml': 'title: Rye\naccess: free\nprice: 5' });
  expect(content).toEqual({ title: 'Rye' });
  expect(warnings).toEqual([
    expect.stringMatching(/access: Is set/),
    expect.stringMatching(/price:/),
  ]);
});

it.each([
  ['description: Bread', /course\.yaml:1: title: Is required/],
  ['title: Rye\nextras:\n  tols: true', /:3: extras\.tols: Is not a known/],
  ['title: Rye\nimageUrl: loaf.jpg', /:2: imageUrl: There is no file loaf\.jpg/],
  [
    'title: Rye\nskills:\n  - name: Shaping\n  - name: shaping',
    /:4: skills\.1\.name: Is used twice/,
  ],
])('points at the fault in %j', async (text, message) => {
  await expect(read({ 'course.yaml': text })).rejects.toThrow(message);
});
