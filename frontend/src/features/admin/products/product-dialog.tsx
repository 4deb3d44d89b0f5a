import type { ManagedProduct, ProductInput } from '@academy/api-types';
import type { Currency } from '@academy/contracts/money';
import { useQuery } from '@tanstack/react-query';
import { Form, Select } from 'antd';
import { useState } from 'react';
import { useAdminMutation } from '../api/use-admin-mutation';
import { coursesQuery } from '../courses/queries';
import { FormDialog } from '../forms/form-dialog';
import { TextItem } from '../settings/fields';
import { PriceItem } from './price-item';
import { createBundle, updateProduct } from './queries';

interface Props {
  /** Without one, it adds a bundle. */
  product?: ManagedProduct;
  currency: Currency;
  onClosed: () => void;
}

export function ProductDialog({ product, currency, onClosed }: Props) {
  // As the admin saw it, so that a colleague's later change is not overwritten unseen.
  const [opened] = useState(product);
  const [form] = Form.useForm<ProductInput>();
  const save = useAdminMutation(
    (values: ProductInput) =>
      opened
        ? updateProduct(opened.id, { ...values, version: opened.version })
        : createBundle(values),
    { successMessage: opened ? 'Saved' : 'Bundle created', form },
  );

  return (
    <FormDialog
      title={opened ? `Edit ${opened.name}` : 'Add Bundle'}
      okText="Save"
      initialValues={opened}
      mutation={save}
      form={form}
      onClosed={onClosed}
    >
      <p className="mb-4 text-muted">
        {opened
          ? 'A change holds for new orders. Earlier buyers keep what they bought.'
          : 'It is on sale while all of its courses are in the catalogue, and one of them is paid.'}
      </p>
      {opened?.kind !== 'course' && <BundleItems />}
      <PriceItem currency={currency} />
    </FormDialog>
  );
}

function BundleItems() {
  const courses = useQuery(coursesQuery);

  return (
    <>
      <TextItem name="name" label="Name" />
      <Form.Item
        name="courseIds"
        label="Courses"
        rules={[{ required: true, message: 'Choose its courses' }]}
      >
        <Select
          mode="multiple"
          loading={courses.isPending}
          showSearch={{ optionFilterProp: 'label' }}
          options={courses.data?.map(({ id, title }) => ({ value: id, label: title }))}
        />
      </Form.Item>
    </>
  );
}
