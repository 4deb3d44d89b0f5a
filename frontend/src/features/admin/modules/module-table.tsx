import { Button, Table } from 'antd';
import { Eye, FolderInput, History, Pencil, Trash2 } from 'lucide-react';
import { Link, useLocation } from 'react-router-dom';
import { detectDirection } from '../../../shared/lib/direction';
import { plural } from '../../../shared/lib/format';
import { Badge } from '../../../shared/ui/badge';
import { useAdminMutation } from '../api/use-admin-mutation';
import { useSwap } from '../api/use-swap';
import { usePermittedCourses } from '../courses/use-permitted-courses';
import { MoveButtons } from '../ui/move-buttons';
import { dialogPath, MODULES_PATH, type ModuleDialog } from './module-dialogs';
import { deleteModule, modulesQuery, reorderModules, type ListedModule } from './queries';

const DIALOGS = [
  { dialog: 'edit', label: 'Edit', Icon: Pencil },
  { dialog: 'preview', label: 'Preview', Icon: Eye },
  { dialog: 'history', label: 'History of', Icon: History },
] as const;

interface Props {
  courseId: string;
  modules: ListedModule[];
  onOpen: (dialog: ModuleDialog) => void;
}

export function ModuleTable({ courseId, modules, onOpen }: Props) {
  const canMove = (usePermittedCourses('modules:write').data?.length ?? 0) > 1;
  const swap = useSwap(modules, modulesQuery(courseId).queryKey, (moduleIds) =>
    reorderModules({ moduleIds }),
  );
  const remove = useAdminMutation(deleteModule, {
    successMessage: 'Module deleted successfully',
    errorMessage: 'Failed to delete module',
  });

  const askToDelete = ({ id, title }: ListedModule) => {
    const question = `Delete “${title}”?\n\nThis cannot be undone. To hide it from learners for a while, make it a draft instead.`;
    if (window.confirm(question)) remove.mutate(id);
  };

  const actions = (module: ListedModule) => (
    <div className="flex gap-2">
      {DIALOGS.map(({ dialog, label, Icon }) => (
        <Button
          key={dialog}
          aria-label={`${label} ${module.title}`}
          title={`${label} this module`}
          icon={<Icon size={16} />}
          onClick={() => {
            onOpen({ name: dialog, moduleId: module.id });
          }}
        />
      ))}
      {canMove && (
        <Button
          aria-label={`Move ${module.title} to another course`}
          title="Move this module to another course"
          icon={<FolderInput size={16} />}
          onClick={() => {
            onOpen({ name: 'move', moduleId: module.id });
          }}
        />
      )}
      <Button
        danger
        aria-label={`Delete ${module.title}`}
        title="Delete this module"
        icon={<Trash2 size={16} />}
        onClick={() => {
          askToDelete(module);
        }}
      />
    </div>
  );

  return (
    <Table
      size="middle"
      rowKey="id"
      dataSource={modules}
      pagination={false}
      locale={{ emptyText: 'There are no modules. Choose Add Module to write the first.' }}
      columns={[
        {
          title: 'Order',
          width: 1,
          render: (_, { title, moduleNumber }, index) => (
            <div className="flex items-center max-md:flex-col">
              <span className="min-w-7 text-center text-muted tabular-nums">{moduleNumber}</span>
              <MoveButtons
                name={title}
                index={index}
                count={modules.length}
                onMove={(to) => {
                  swap(index, to);
                }}
              />
            </div>
          ),
        },
        {
          title: 'Module',
          render: (_, module) => (
            <>
              <Summary module={module} />
              <div className="mt-2 md:hidden">{actions(module)}</div>
            </>
          ),
        },
        { title: 'Category', dataIndex: 'category', responsive: ['md'] },
        { title: 'Difficulty', dataIndex: 'difficulty', responsive: ['lg'] },
        { title: 'Actions', width: 1, responsive: ['md'], render: (_, module) => actions(module) },
      ]}
    />
  );
}

function Summary({ module }: { module: ListedModule }) {
  const { search } = useLocation();
  const { title, chapter, status, preview, estimatedMinutes, content, quiz, hasVideo } = module;
  const facts = [
    `${estimatedMinutes} min`,
    plural(content.sections.length, 'section'),
    quiz ? plural(quiz.questionCount, 'question') : 'no quiz',
  ];
  if (hasVideo) facts.push('video');

  return (
    <>
      {chapter && <div className="eyebrow text-muted wrap-anywhere">{chapter}</div>}
      <div className="flex flex-wrap items-center gap-x-2">
        <Link
          to={dialogPath({ name: 'edit', moduleId: module.id }) + search}
          state={{ pagePath: MODULES_PATH }}
          dir={detectDirection(title)}
          className="font-medium wrap-anywhere"
        >
          {title}
        </Link>
        {status === 'draft' && <Badge tone="warning">Draft</Badge>}
        {preview && <Badge tone="success">Free</Badge>}
      </div>
      <div className="text-muted">{facts.join(' · ')}</div>
    </>
  );
}
