import type { Module } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Form, Select } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { usePermittedCourses } from '../courses/use-permitted-courses';
import { FormDialog } from '../forms/form-dialog';
import { DialogLoader } from './dialog-loader';
import { openedModuleQuery, updateModule } from './queries';

interface Values {
  courseId: string;
}

export function MoveDialog({ moduleId, onClose }: { moduleId: string; onClose: () => void }) {
  const load = useQuery(openedModuleQuery(moduleId));

  return (
    <DialogLoader load={load} what="the module" title="Move Module" onClose={onClose}>
      {(module) => <MoveForm module={module} onClosed={onClose} />}
    </DialogLoader>
  );
}

function MoveForm({ module, onClosed }: { module: Module; onClosed: () => void }) {
  const [form] = Form.useForm<Values>();
  const others =
    usePermittedCourses('modules:write').data?.filter(({ id }) => id !== module.courseId) ?? [];
  const move = useAdminMutation(
    ({ courseId }: Values) => updateModule(module.id, { courseId, chapter: null }),
    { successMessage: 'Module moved', form },
  );

  return (
    <FormDialog
      title={`Move “${module.title}”`}
      okText="Move"
      mutation={move}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4">
        It goes to the end of the other course, in no chapter, with its history and its templates.
        Learners who have only this course can no longer open it.
      </p>
      <Form.Item
        name="courseId"
        label="To course"
        rules={[{ required: true, message: 'Choose a course' }]}
      >
        <Select
          showSearch={{ optionFilterProp: 'label' }}
          options={others.map(({ id, title }) => ({ value: id, label: title }))}
        />
      </Form.Item>
    </FormDialog>
  );
}
