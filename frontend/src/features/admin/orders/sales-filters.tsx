import { Select } from 'antd';
import { CourseSelect } from '../courses/course-select';
import { useProductNames } from '../products/use-product-names';
import type { FilterProps } from '../ui/filter-fields';

/** Narrows the revenue, the list and the export alike. With one product, there is nothing to narrow. */
export function SalesFilters({ filters: { courseId, productId }, change }: FilterProps) {
  const { hasSeveral, options } = useProductNames();
  if (!hasSeveral) return null;

  return (
    <div className="flex flex-wrap items-center gap-3">
      <CourseSelect
        value={courseId}
        onChange={(id) => {
          change({ courseId: id });
        }}
        onClear={() => {
          change({ courseId: '' });
        }}
      />
      <Select
        aria-label="Product"
        className="w-64 max-w-full"
        placeholder="All products"
        showSearch={{ optionFilterProp: 'label' }}
        allowClear
        options={options}
        value={productId}
        onChange={(id?: string) => {
          change({ productId: id });
        }}
      />
      {courseId && !productId && (
        <p className="text-sm text-muted">A bundle that has this course counts in full.</p>
      )}
    </div>
  );
}
