import type { Category, CategoryInput } from '@academy/contracts';
import { Button, Form, Input, Table } from 'antd';
import { Plus } from 'lucide-react';
import { api } from '../../../shared/api/client';
import { adminPath, useRead, useWrite } from '../api/use-admin-mutation';
import { Read } from '../ui/query-result';
import { useConfirm } from '../ui/use-confirm';

export default function CategoriesTab() {
  const categories = useRead<Category[]>('categories');

  return (
    <div className="max-w-2xl">
      <h2 className="text-lg">Categories</h2>
      <p className="mb-4 text-muted">
        Each module has one. A category can be removed once no module has it.
      </p>
      <NewCategory />
      <Read load={categories} what="the categories">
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
                    <RemoveButton name={name} />
                  ) : (
                    <span className="text-muted">In use</span>
                  ),
              },
            ]}
          />
        )}
      </Read>
    </div>
  );
}

function NewCategory() {
  const [form] = Form.useForm<CategoryInput>();
  const typed = Form.useWatch<string | undefined>('name', form);
  const add = useWrite((input: CategoryInput) => api.post(adminPath('categories'), input), {
    done: 'New category added successfully',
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

function RemoveButton({ name }: { name: string }) {
  const confirm = useConfirm();
  const remove = useWrite(() => api.delete(adminPath('categories', { name })), {
    done: 'Category removed successfully',
  });

  const ask = () => {
    confirm(
      {
        title: `Remove the category “${name}”?`,
        okText: 'Remove',
      },
      () => remove.mutateAsync(),
    );
  };

  return (
    <Button
      danger
      size="small"
      aria-label={`Remove ${name}`}
      loading={remove.isPending}
      onClick={ask}
    >
      Remove
    </Button>
  );
}
