import type { CategoryInput } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button, Form, Input, Table } from 'antd';
import { Plus } from 'lucide-react';
import { useAdminMutation } from '../api/use-admin-mutation';
import { CourseSelect } from '../courses/course-select';
import { useChosenCourse } from '../courses/use-chosen-course';
import { ActionButton } from '../ui/action-button';
import { Page } from '../ui/page';
import { QueryResult } from '../ui/query-result';
import { categoriesQuery, createCategory, deleteCategory } from './queries';

export default function CategoriesPage() {
  const { courseId, choose } = useChosenCourse();
  const categories = useQuery(categoriesQuery(courseId));

  return (
    <Page
      title="Categories"
      description="Each module has one. A category can be removed once no module has it."
      actions={<CourseSelect permission="modules:write" value={courseId} onChange={choose} />}
    >
      <div className="max-w-2xl">
        <NewCategoryForm courseId={courseId} />
        <QueryResult load={categories} what="the categories">
          {(list) => (
            <Table
              rowKey="name"
              size="middle"
              dataSource={list}
              pagination={false}
              locale={{ emptyText: 'There are no categories. Add the first one above.' }}
              columns={[
                { title: 'Name', dataIndex: 'name', className: 'wrap-anywhere' },
                { title: 'Modules', dataIndex: 'moduleCount', align: 'right' },
                {
                  title: 'Actions',
                  align: 'right',
                  render: (_, { name, moduleCount }) =>
                    moduleCount === 0 ? (
                      <RemoveButton courseId={courseId} name={name} />
                    ) : (
                      <span className="text-muted">In use</span>
                    ),
                },
              ]}
            />
          )}
        </QueryResult>
      </div>
    </Page>
  );
}

function NewCategoryForm({ courseId }: { courseId: string }) {
  const [form] = Form.useForm<CategoryInput>();
  const typed = Form.useWatch<string | undefined>('name', form);
  const add = useAdminMutation(({ name }: CategoryInput) => createCategory(courseId, name), {
    successMessage: 'New category added successfully',
    form,
    onSuccess() {
      form.resetFields();
    },
  });

  return (
    <Form
      form={form}
      className="flex gap-2"
      onFinish={(input) => {
        if (!add.isPending) add.mutate(input);
      }}
    >
      <Form.Item name="name" className="min-w-0 flex-1">
        <Input aria-label="New category name" placeholder="New category name" maxLength={100} />
      </Form.Item>
      <Button
        type="primary"
        htmlType="submit"
        icon={<Plus size={16} />}
        disabled={!typed?.trim()}
        loading={add.isPending}
      >
        Add Category
      </Button>
    </Form>
  );
}

function RemoveButton({ courseId, name }: { courseId: string; name: string }) {
  return (
    <ActionButton
      danger
      size="small"
      aria-label={`Remove ${name}`}
      action={() => deleteCategory(courseId, name)}
      confirmation={{ title: `Remove the category “${name}”?`, okText: 'Remove' }}
      successMessage="Category removed successfully"
    >
      Remove
    </ActionButton>
  );
}
