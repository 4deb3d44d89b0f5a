import type { SavedAnswer } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { Button, Table, type TableColumnsType } from 'antd';
import { Badge } from '../../../shared/ui/badge';
import { editPath } from '../editing/edit-routes';
import { ActionButton } from '../ui/action-button';
import { useDialogRoute } from '../ui/use-dialog-route';
import { SAVED_ANSWERS } from './paths';
import { deleteSavedAnswer, publishedModulesQuery } from './queries';

interface Props {
  courseId: string;
  answers: SavedAnswer[];
}

export function SavedAnswerTable({ courseId, answers }: Props) {
  const dialog = useDialogRoute(SAVED_ANSWERS.to);
  const modules = useQuery(publishedModulesQuery(courseId)).data;

  function describeAudience({ moduleId }: SavedAnswer) {
    if (moduleId === null) return 'For everyone who has the whole course';
    const module = modules?.find(({ id }) => id === moduleId);
    if (module) return `For those who can open “${module.title}”`;
    return modules && <Badge tone="warning">Not in use: its module is gone or hidden</Badge>;
  }

  const columns: TableColumnsType<SavedAnswer> = [
    {
      title: 'Question and answer',
      render: (_, saved) => (
        <div className="space-y-1 wrap-anywhere">
          <div dir="auto" className="line-clamp-3 font-medium">
            {saved.question}
          </div>
          <div dir="auto" className="line-clamp-2">
            {saved.answer}
          </div>
          <div className="text-xs text-muted">{describeAudience(saved)}</div>
        </div>
      ),
    },
    {
      title: 'Actions',
      align: 'right',
      render: (_, { id, question }) => (
        <div className="flex items-end justify-end gap-2 max-sm:flex-col">
          <Button
            size="small"
            aria-label={`Edit: ${question}`}
            onClick={() => {
              dialog.open(editPath(id));
            }}
          >
            Edit
          </Button>
          <ActionButton
            size="small"
            danger
            aria-label={`Delete: ${question}`}
            action={() => deleteSavedAnswer(id)}
            successMessage="Saved answer deleted"
            confirmation={{
              title: 'Delete this saved answer?',
              content: 'The mentor stops using it. Learners keep what they were told.',
              okText: 'Delete',
            }}
          >
            Delete
          </ActionButton>
        </div>
      ),
    },
  ];

  return (
    <Table
      rowKey="id"
      size="middle"
      columns={columns}
      dataSource={answers}
      pagination={{ pageSize: 25, hideOnSinglePage: true, showSizeChanger: false }}
      locale={{
        emptyText: 'None yet. Answer a learner’s question and save it, or add one of your own.',
      }}
    />
  );
}
