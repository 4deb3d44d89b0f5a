import type { Lessons, Module, ModuleOutline, Section } from '@academy/contracts';
import { titleWithoutComments, withoutComments } from '@academy/contracts/markdown';
import { setImmediate as breathe } from 'node:timers/promises';

// These two name each field that they let out, so that a new secret field is withheld by default.

export function outlineOf(module: Module): ModuleOutline {
  const { id, version, title, description, category, difficulty, estimatedMinutes } = module;
  const { moduleNumber, totalModules, imageUrl, objectives, preview, content, quiz } = module;
  return {
    ...{ id, version, title, description, category, difficulty, estimatedMinutes },
    ...{ moduleNumber, totalModules, imageUrl, objectives, preview },
    goals: module.goals,
    skills: module.skills,
    hasVideo: module.videoUrl !== null,
    content: {
      sections: content.sections.map(({ id, title, estimatedMinutes }) => ({
        id,
        title,
        estimatedMinutes,
      })),
    },
    quiz: quiz && {
      passingScore: quiz.passingScore,
      timeLimit: quiz.timeLimit,
      questionCount: quiz.questions.length,
    },
  };
}

export async function lessonsOf(module: Module): Promise<Lessons> {
  const { content, videoUrl, videoThumbnail, captionsUrl } = module;
  const video = videoUrl ? { url: videoUrl } : null;
  const sections: Section[] = [];
  for (const { keywords, ...section } of content.sections) {
    sections.push({ ...titleWithoutComments(section), content: withoutComments(section.content) });
    // In one process, the rest of the academy shares this event loop.
    await breathe();
  }
  return { content: { sections }, videoUrl, videoThumbnail, captionsUrl, video };
}
