import { useQuery } from '@tanstack/react-query';
import { useUser } from '../../shared/account/user';
import { saveVisitorAnswersQuery } from './queries';

/** Saves a visitor's answers once they are signed in, on whichever screen that happens. */
export function useSaveVisitorAnswers() {
  useQuery(saveVisitorAnswersQuery(useUser()));
}
