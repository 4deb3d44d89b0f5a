import { migration } from '@academy/platform';

export const learnByCourse = migration(
  'LearnByCourse1798900000500',
  () => `
    create table progress.course_modules (
      course_id text not null,
      module_id text not null,
      status text not null,
      left_at timestamptz,
      version integer,
      preview boolean not null,
      section_ids jsonb not null,
      has_quiz boolean not null,
      primary key (course_id, module_id)
    );
    create index course_modules_module on progress.course_modules (module_id);

    drop table progress.deleted_modules;
    delete from progress.projection_versions where name = 'deleted_modules';

    alter table progress.certificates
      add column course_id text not null default 'main',
      drop constraint certificates_learner_id_key,
      add constraint certificates_learner_id_course_id_key unique (learner_id, course_id);
    alter table progress.certificates alter column course_id drop default;

    drop trigger "journal course-completed" on progress.events;
    create trigger "journal course-completed" after insert on progress.events
    for each row when (new.type in (
      'academy.progress.course-completed.v1',
      'academy.progress.certificate-revoked.v1',
      'academy.progress.certificate-reinstated.v1'
    ))
    execute function progress.journal_event('learnerId', 'courseId', 'certificateId', 'day', 'moduleCount');
  `,
);
