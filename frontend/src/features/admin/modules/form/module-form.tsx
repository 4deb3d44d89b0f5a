import { Form, Switch } from 'antd';
import type { ReactNode } from 'react';
import { LABELS } from '../draft/module-fields';
import { NUMBER_RULES } from '../draft/numbers';
import { DetailsFields } from './details-fields';
import { binder, Field, NumberField, type PartProps } from './field';
import { MediaFields } from './media-fields';
import { QuestionList } from './question-list';
import { SectionList } from './section-list';

/** Ant Design only lays it out. The values are one plain `Draft`, to be stored, merged and compared. */
export function ModuleForm(props: PartProps) {
  const field = binder(props);

  return (
    <Form layout="vertical" component="div">
      <DetailsFields {...props} />
      <Part title="Artwork and video" note="All of these are optional.">
        <MediaFields {...props} />
      </Part>
      <Part
        title="Sections"
        note="Learners keep their progress when a section is renamed or moved."
      >
        <SectionList {...props} />
      </Part>
      <Part
        title="Quiz"
        note="A module without questions has no quiz, and keeps none of these settings."
      >
        <div className="grid grid-cols-2 gap-x-4">
          <NumberField
            label={LABELS.passingScore}
            rule={NUMBER_RULES.passingScore}
            {...field('passingScore')}
          />
          <NumberField
            label={LABELS.timeLimit}
            rule={NUMBER_RULES.timeLimit}
            {...field('timeLimit')}
          />
        </div>
        <Field
          label={LABELS.shuffleOptions}
          hint="Each attempt gets an order of its own. Options such as “All of the above” stay in place."
        >
          {(id) => (
            <Switch
              id={id}
              checked={props.value.shuffleOptions}
              onChange={field('shuffleOptions').onChange}
            />
          )}
        </Field>
        <QuestionList {...props} />
      </Part>
    </Form>
  );
}

function Part({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <section aria-label={title} className="border-t py-4">
      <h3 className="text-base">{title}</h3>
      <div className="mb-3 text-muted">{note}</div>
      {children}
    </section>
  );
}
