import { QueryClientProvider } from '@tanstack/react-query';
import { useState } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { SecretRemover } from '../features/checkout/secret-remover';
import { createQueryClient } from '../shared/api/query-client';
import { Toaster } from '../shared/ui/toaster';
import { AppRoutes } from './app-routes';
import { ErrorBoundary } from './error-boundary';

export function App() {
  const [client] = useState(createQueryClient);

  return (
    <QueryClientProvider client={client}>
      <BrowserRouter>
        <ErrorBoundary>
          <SecretRemover>
            <AppRoutes />
          </SecretRemover>
        </ErrorBoundary>
      </BrowserRouter>
      <Toaster />
    </QueryClientProvider>
  );
}
