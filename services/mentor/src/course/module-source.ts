import {
  toolOf,
  type QuizSettings,
  type Section,
  type Module,
  type Tool,
} from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

/** What the mentor knows of a module. It has no question, key or explanation of any quiz. */
export interface ModuleSource {
  id: string;
  title: string;
  description: string;
  objectives: string[];
  preview: boolean;
  hasVideo: boolean;
  sections: Section[];
  quiz: (QuizSettings & { questionCount: number }) | null;
}

export function sourceOf(module: Module): ModuleSource {
  const { id, title, description, objectives, preview, videoUrl, content, quiz } = module;
  return {
    ...{ id, title, description, objectives, preview },
    hasVideo: videoUrl !== null,
    sections: content.sections,
    quiz: quiz && {
      passingScore: quiz.passingScore,
      timeLimit: quiz.timeLimit,
      questionCount: quiz.questions.length,
    },
  };
}

type Kind = 'module' | 'tool';

const save = (db: Database, kind: Kind, version: number, value: ModuleSource | Tool) =>
  db.query(
    `insert into mentor.sources values ($1, $2, $3, $4)
     on conflict (kind, id) do update set version = $3, value = $4`,
    [kind, value.id, version, value],
  );

const remove = (db: Database, kind: string, id: string) =>
  db.query('delete from mentor.sources where kind = $1 and id = $2', [kind, id]);

/** A copy of the published modules and the tools. */
export const sources: Projection = {
  name: 'sources',
  version: 1,
  tables: ['mentor.sources'],
  on: {
    'academy.catalogue.module-published.v1': ({ data, streamversion }, db) =>
      save(db, 'module', streamversion, sourceOf(data.module)),
    'academy.catalogue.module-drafted.v1': ({ data }, db) => remove(db, 'module', data.module.id),
    'academy.catalogue.module-deleted.v1': ({ data }, db) => remove(db, 'module', data.moduleId),
    'academy.catalogue.resource-saved.v1': async ({ data, streamversion }, db) => {
      if (data.kind === 'tool') await save(db, 'tool', streamversion, toolOf(data.id, data.value));
    },
    'academy.catalogue.resource-deleted.v1': ({ data }, db) => remove(db, data.kind, data.id),
  },
};
