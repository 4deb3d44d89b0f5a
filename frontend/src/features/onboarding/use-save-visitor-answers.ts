import { useQuery } from '@tanstack/react-query';
import { useUser } from '../../shared/account/user';
import { saveVisitorAnswersQuery } from './queries';

/** Saves a visitor's answers once they are signed in, on whichever screen that happens. */
export function useSaveVisitorAnswers() {
  // A result that is never read would otherwise render the caller again at each of its changes.
  useQuery({ ...saveVisitorAnswersQuery(useUser()), notifyOnChangeProps: [] });
}
