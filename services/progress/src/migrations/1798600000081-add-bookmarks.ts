import { migration } from '@academy/platform';

export const addBookmarks = migration(
  'AddBookmarks1798600000081',
  () => `
    create table progress.bookmarks (
      learner_id uuid not null,
      module_id text not null,
      section_id text,
      section_at timestamptz,
      video_url text,
      video_seconds integer,
      video_at timestamptz,
      primary key (learner_id, module_id)
    );
  `,
);
