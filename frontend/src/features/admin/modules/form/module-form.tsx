import { Form } from 'antd';
import type { ReactNode } from 'react';
import { focusAndScrollTo } from '../../../../shared/lib/page';
import { typedKeys } from '../../ui/options';
import { FIELD_NAMES, MODULE_FIELDS, readField } from '../draft/module-fields';
import type { FieldsProps } from './field';
import { ModuleCourseContext } from './module-course';
import { QuestionList } from './question-list';
import { SectionList } from './section-list';

const PARTS = {
  details: { title: 'Details', note: 'What learners see before they open the module.' },
  media: { title: 'Artwork and video', note: 'All of these are optional.' },
  sections: {
    title: 'Sections',
    note: 'Learners keep their progress when a section is renamed or moved.',
  },
  quiz: {
    title: 'Quiz',
    note: 'A module without questions has no quiz, and keeps none of these settings.',
  },
};

type PartName = keyof typeof PARTS;

const partId = (name: PartName) => `module-form-${name}`;

const WIDTHS = { full: 'sm:col-span-6', half: 'sm:col-span-3', third: 'sm:col-span-2' };

/** Ant Design only lays it out. The values are one plain `Draft`, to be stored, merged and compared. */
export function ModuleForm(props: FieldsProps) {
  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[10rem_minmax(0,1fr)]">
      <Outline />
      <Form layout="vertical" component="div" className="grid grid-cols-1 gap-4">
        <Part name="details">
          <ModuleCourseContext value={props.value.courseId}>
            <PlainFields part="details" {...props} />
          </ModuleCourseContext>
        </Part>
        <Part name="media">
          <PlainFields part="media" {...props} />
        </Part>
        <Part name="sections">
          <SectionList {...props} />
        </Part>
        <Part name="quiz">
          <PlainFields part="quiz" {...props} />
          <QuestionList {...props} />
        </Part>
      </Form>
    </div>
  );
}

function Outline() {
  return (
    <nav aria-label="Parts of the module" className="sticky top-6 grid max-lg:hidden">
      {typedKeys(PARTS).map((name) => (
        <button
          key={name}
          type="button"
          className="h-9 rounded-lg px-3 text-left font-medium text-muted hover:bg-sunken hover:text-ink"
          onClick={() => {
            focusAndScrollTo(document.getElementById(partId(name)));
          }}
        >
          {PARTS[name].title}
        </button>
      ))}
    </nav>
  );
}

function Part({ name, children }: { name: PartName; children: ReactNode }) {
  const { title, note } = PARTS[name];

  return (
    <section
      id={partId(name)}
      tabIndex={-1}
      aria-label={title}
      className="card scroll-mt-6 p-3 sm:p-5"
    >
      <h3 className="text-base">{title}</h3>
      <div className="mb-4 text-muted">{note}</div>
      {children}
    </section>
  );
}

function PlainFields({ part, value: draft, problems, change }: FieldsProps & { part: PartName }) {
  const names = FIELD_NAMES.filter((name) => MODULE_FIELDS[name].part === part);

  return (
    <div className="grid grid-cols-1 gap-x-4 sm:grid-cols-6">
      {names.map((name) => {
        const { field, value } = readField(draft, name);
        const { label, hint, width = 'full', Control } = field;
        return (
          <div key={name} className={WIDTHS[width]}>
            <Control
              label={label}
              hint={typeof hint === 'function' ? hint(draft) : hint}
              problem={problems[name]}
              problems={problems}
              value={value}
              onChange={(next) => {
                change({ [name]: next });
              }}
            />
          </div>
        );
      })}
    </div>
  );
}
