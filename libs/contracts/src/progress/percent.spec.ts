import { calculatePercent } from './percent';

it.each`
  sections | hasVideo | hasQuiz  | done | videoWatched | quizPassed | percent
  ${4}     | ${true}  | ${true}  | ${4} | ${false}     | ${false}   | ${60}
  ${4}     | ${true}  | ${true}  | ${2} | ${true}      | ${false}   | ${50}
  ${4}     | ${true}  | ${true}  | ${4} | ${false}     | ${true}    | ${80}
  ${4}     | ${false} | ${true}  | ${4} | ${false}     | ${false}   | ${80}
  ${3}     | ${false} | ${true}  | ${1} | ${false}     | ${false}   | ${27}
  ${4}     | ${false} | ${false} | ${1} | ${true}      | ${true}    | ${25}
  ${4}     | ${false} | ${false} | ${4} | ${false}     | ${false}   | ${99}
`(
  'is $percent with $done of $sections sections, video $videoWatched/$hasVideo and quiz $quizPassed/$hasQuiz',
  ({ sections, hasVideo, hasQuiz, done, videoWatched, quizPassed, percent }) => {
    const sectionIds = Array.from({ length: sections }, (_, index) => `s${index}`);
    const learning = {
      sectionIds: sectionIds.slice(0, done),
      videoWatched,
      quizPassed,
      completed: false,
    };
    expect(
      calculatePercent(learning, { sectionIds, requiredExerciseIds: [], hasVideo, hasQuiz }),
    ).toBe(percent);
  },
);
