import { ModuleInput, readInput } from '@academy/contracts';
import { given, toEventNames, sampleModule, sampleQuiz, sampleSections } from '@academy/testing';
import { newModule } from './apply-changes';
import { moduleDecider } from './module.decider';

const create = (input) => ({ type: 'create', moduleId: 'm', input, idSeed: 'one', lastNumber: 6 });
const edit = (changes) => ({ type: 'edit', changes, idSeed: 'two' });
const created = given(moduleDecider).after(create(sampleModule()));
const edited = (changes) => created.after(edit(changes)).state.module;

describe('creating', () => {
  it('fills in defaults and ids, and goes to the end of the course', () => {
    const input = { title: 'New', content: { sections: [{ title: 'One', content: 'Text' }] } };
    expect(given(moduleDecider).after(create(input)).state.module).toMatchObject({
      version: 1,
      status: 'published',
      preview: false,
      moduleNumber: 7,
      estimatedMinutes: 10,
      quiz: null,
      content: { sections: [{ id: 'sone0', title: 'One', estimatedMinutes: 10 }] },
    });
  });

  it('does not publish a draft', () => {
    const events = given(moduleDecider).when(create(sampleModule({ status: 'draft' })));
    expect(toEventNames(events)).toEqual(['module-drafted']);
  });

  it.each([
    [{ content: sampleSections('a', 'a') }, 'content.sections.1.id: Is used twice'],
    [{ content: sampleSections('x') }, 'quiz.questions.0.sectionId: Is not a section'],
    [
      { quiz: { questions: [{ question: '?', options: ['a', 'b'], correctAnswer: 2 }] } },
      'quiz.questions.0.correctAnswer: Must be the index of an option',
    ],
  ])('refuses a module that contradicts itself (%#)', (changes, message) => {
    expect(() => given(moduleDecider).when(create(sampleModule(changes)))).toThrow(message);
  });
});

describe('a video address that cannot play', () => {
  const videoUrl = 'https://vimeo.com/showcase/123';
  const module = newModule('m', readInput(ModuleInput, sampleModule({ videoUrl })), '');

  it('is refused when an admin sets it', () => {
    const refusal = 'videoUrl: This Vimeo address names no single video';
    expect(() => given(moduleDecider).when(create(sampleModule({ videoUrl })))).toThrow(refusal);
    expect(() => created.when(edit({ videoUrl }))).toThrow(refusal);
  });

  it.each(['import', 'load-from-files'])('comes in by %s, and does not stop an edit', (type) => {
    const stored = given(moduleDecider).after({ type, module, eventCount: 0 });
    const { state } = stored.after(edit({ title: 'Renamed', videoUrl }));
    expect(state.module).toMatchObject({ title: 'Renamed', videoUrl });
  });
});

describe('editing', () => {
  it('keeps what it is not sent, inside the quiz too', () => {
    expect(edited({ title: 'Renamed', quiz: { timeLimit: 5 } })).toEqual({
      ...created.state.module,
      version: 2,
      title: 'Renamed',
      quiz: { ...sampleQuiz(), timeLimit: 5 },
    });
  });

  it('keeps shuffling off until it is turned on, which is the default', () => {
    const turnOn = edit({ quiz: { shuffleOptions: true } });

    expect(edited({ quiz: { timeLimit: 5 } }).quiz.shuffleOptions).toBe(false);
    expect(created.after(turnOn).state.module.quiz).not.toHaveProperty('shuffleOptions');
    expect(created.after(turnOn).when(turnOn)).toEqual([]);
  });

  it('keeps the id of a section that is sent with its title and no id', () => {
    const sections = ['Section B', 'Brand new', 'Section A'].map((title) => ({
      title,
      content: '',
    }));
    const ids = edited({ content: { sections } }).content.sections.map(({ id }) => id);
    expect(ids).toEqual(['b', 'stwo1', 'a']);
  });

  it('keeps the unsent fields of a section or a question that stays', () => {
    const { content, quiz } = edited({
      content: { sections: [{ id: 'a', title: 'Renamed', content: 'New' }] },
      quiz: {
        questions: [{ id: 'q1', question: 'Reworded?', options: ['A', 'B'], correctAnswer: 0 }],
      },
    });
    expect(content.sections[0].estimatedMinutes).toBe(5);
    expect(quiz.questions[0]).toMatchObject({
      explanation: 'Secret explanation 1.',
      sectionId: 'a',
    });
  });

  it('keeps the questions of a section that is removed', () => {
    const { questions } = edited({ content: sampleSections('b') }).quiz;
    expect(questions.map(({ sectionId }) => sectionId)).toEqual([null, null, null, null]);
  });

  it.each([null, { questions: [] }])('removes the quiz when it is %j', (quiz) => {
    expect(edited({ quiz }).quiz).toBeNull();
  });

  it('refuses an edit that was made from an older version', () => {
    const newer = created.after(edit({ title: 'Second', version: 1 }));
    expect(() => newer.when(edit({ title: 'Stale', version: 1 }))).toThrow('was changed since');
  });

  it('records nothing when nothing changes', () => {
    expect(created.when(edit(sampleModule()))).toEqual([]);
  });
});

describe('loading from files', () => {
  const load = (title) => ({
    type: 'load-from-files',
    module: newModule('m', sampleModule({ title }), ''),
  });
  const loaded = given(moduleDecider).after(load('First release'));

  it('loads the same files once', () => {
    expect(loaded.when(load('First release'))).toEqual([]);
  });

  it('takes a change to the files as the next version', () => {
    expect(loaded.after(load('Second')).state.module).toMatchObject({
      title: 'Second',
      version: 2,
    });
  });

  it.each([edit({ title: 'Mine' }), { type: 'delete' }])(
    "never undoes an admin's $type",
    (command) => {
      expect(loaded.after(command).when(load('Second'))).toEqual([]);
    },
  );
});

describe('in another course', () => {
  const move = (changes) => ({ type: 'move', changes, idSeed: 'two', lastNumber: 20 });
  const first = created.state.module;
  const moved = created.after(move({ ...first, courseId: 'other', chapter: 'Part 2' }));

  it('goes to the end, unless it is given another number', () => {
    expect(moved.state.module).toMatchObject({ courseId: 'other', moduleNumber: 21 });
    const placed = created.after(move({ courseId: 'other', moduleNumber: 2 }));
    expect(placed.state.module.moduleNumber).toBe(2);
  });

  it('is not moved back by a copy that was read before, with or without its version', () => {
    const { version, ...unversioned } = first;
    expect(() => moved.when(move(first))).toThrow(
      expect.objectContaining({ code: 'stale_version' }),
    );
    expect(() => moved.when(move(unversioned))).toThrow('send its version too');
  });

  it('is not moved back by a restore or an import', () => {
    const earlier = { ...first, title: 'Earlier' };
    expect(moved.after({ type: 'restore', earlier }).state.module).toMatchObject({
      title: 'Earlier',
      courseId: 'other',
      chapter: 'Part 2',
    });
    expect(() => moved.when({ type: 'import', module: first })).toThrow('in another course');
  });
});
