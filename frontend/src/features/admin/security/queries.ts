import { api } from '../../../shared/api/api-client';
import { adminQuery } from '../api/admin-query';

export const twoStepPolicyQuery = adminQuery(['two-step-policy'], () =>
  api.get('/api/admin/two-step-policy'),
);

export const changeTwoStepPolicy = (requiredOfStaff: boolean) =>
  api.put('/api/admin/two-step-policy', { body: { requiredOfStaff } });

export const resetTwoStep = (id: string) =>
  api.delete('/api/admin/users/{id}/two-step', { path: { id } });
