import type { Module } from '@academy/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../../shared/api/client';
import { adminPath } from '../api/use-admin-mutation';
import { OpeningDialog } from './dialog-loader';

interface Props {
  moduleId: string;
  /** Of the dialog that says so, if it cannot be read. */
  title: string;
  onClose: () => void;
  children: (module: Module) => ReactNode;
}

/** Reads a module once, as a dialog opens: an edit must not begin from a cached version. */
export function WithModule({ moduleId, ...dialog }: Props) {
  const module = useQuery({
    queryKey: ['opened-module', moduleId],
    queryFn: () => api.get<Module>(adminPath(`modules/${encodeURIComponent(moduleId)}`)),
    gcTime: 0,
  });

  return <OpeningDialog {...dialog} load={module} what="the module" />;
}
