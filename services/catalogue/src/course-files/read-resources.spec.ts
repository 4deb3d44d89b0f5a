import { removeFolder, temporaryFolder } from '@academy/testing';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCourse } from './read-course';

const SHIPPED = 'services/catalogue/content';
const TOOL = `tools:
  - id: anvil
    name: Anvilator
    description: Counts anvils.
    category: analytics
    url: https://example.com/
`;
const TEMPLATE = `templates:
  - id: plan
    title: Plan
    description: A plan.
    file: plan.txt
`;
const CASE_STUDY = `caseStudies:
  - id: forge
    title: A forge
    description: About a forge.
    roiPercentage: 40
    timeToRoi: 3 months
`;

async function read(files) {
  const course = temporaryFolder();
  mkdirSync(join(course, 'modules'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(course, name)), { recursive: true });
    writeFileSync(join(course, name), text);
  }
  try {
    const { resources } = await readCourse({ course, shipped: SHIPPED });
    return (kind) => resources.filter((each) => each.kind === kind);
  } finally {
    removeFolder(course);
  }
}

it('lends the shipped tools and site texts to a course that has none, and nothing else', async () => {
  const found = await read({});
  expect(found('tool').length).toBeGreaterThan(50);
  expect(found('text')).toHaveLength(8);
  expect([...found('template'), ...found('case-study')]).toEqual([]);
});

it("takes an operator's own files in their place", async () => {
  const found = await read({
    'tools.yaml': TOOL,
    'site/terms.md': 'Our own terms.',
    'site/faq.yaml': 'questions: []',
    'templates.yaml': TEMPLATE,
    'templates/plan.txt': 'Plan.',
    'case-studies.yaml': CASE_STUDY,
    'case-studies/forge.md': 'It went well.',
  });

  expect(found('tool')).toMatchObject([{ id: 'anvil', value: { name: 'Anvilator' } }]);
  expect(found('template')).toMatchObject([{ value: { file: { name: 'plan.txt', size: 5 } } }]);
  expect(found('case-study')).toMatchObject([{ value: { content: 'It went well.' } }]);
  expect(found('text').map(({ id, value }) => [id, value.sample])).toEqual([
    ['contact', true],
    ['services', true],
    ['terms', false],
    ['privacy', true],
    ['brand', true],
    ['landing', true],
    ['pricing', true],
    ['faq', false],
  ]);
});

it.each([
  [{ 'tools.yaml': TOOL.replace('analytics', 'misc') }, /tools\.yaml:5: tools\.0\.category: Must/],
  [{ 'tools.yaml': TOOL.replace('https', 'javascript') }, /tools\.yaml:6: tools\.0\.url: Must/],
  [{ 'tools.yaml': TOOL + TOOL.slice(7) }, /tools\.yaml:7: tools\.1\.id: Is used twice/],
  [{ 'tools.yaml': `${TOOL}    price: 5\n` }, /tools\.yaml:7: tools\.0\.price: Is not a known/],
  [{ 'templates.yaml': TEMPLATE }, /templates\.yaml:5: .*There is no file .*plan\.txt/],
  [{ 'templates.yaml': TEMPLATE.replace('plan.txt', '../a.txt') }, /:5: .*Must name a file in/],
  [
    { 'templates.yaml': TEMPLATE.replace('.txt', '.html'), 'templates/plan.html': 'Plan' },
    /:5: .*Must end in one of/,
  ],
  [{ 'templates.yaml': TEMPLATE, 'templates/plan.txt': '' }, /:5: .*must have something in it/],
  [{ 'templates.yaml': `${TEMPLATE}    moduleId: two\n` }, /:6: .*Is not a module of this course/],
  [{ 'case-studies.yaml': CASE_STUDY }, /forge\.md: The file is missing/],
  [{ 'site/contact.yaml': 'supportEmail: help\n' }, /contact\.yaml:1: supportEmail: Must/],
  [
    { 'site/faq.yaml': 'questions:\n  - question: Why?\n    answer: A {prize}' },
    /:3: .*Has \{prize/,
  ],
  [{ 'site/terms.md': '\n' }, /terms\.md: The file is empty/],
])('points at the fault (%#)', async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});
