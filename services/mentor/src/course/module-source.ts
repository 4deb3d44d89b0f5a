import { toQuizOutline, type Module, type QuizSettings, type Section } from '@academy/contracts';

/** What the mentor knows of a module. It has no question, key or explanation of a quiz or a lesson. */
export interface ModuleSource {
  id: string;
  version: number;
  title: string;
  description: string;
  objectives: string[];
  preview: boolean;
  hasVideo: boolean;
  sections: Section[];
  quiz: (QuizSettings & { questionCount: number }) | null;
}

export function toModuleSource(module: Module): ModuleSource {
  const { id, version, title, description, objectives, preview, videoUrl, content, quiz } = module;
  return {
    id,
    version,
    title,
    description,
    objectives,
    preview,
    hasVideo: videoUrl !== null,
    sections: content.sections.map(({ quickQuestions, ...section }) => section),
    quiz: quiz && toQuizOutline(quiz),
  };
}
