import { useQuery } from '@tanstack/react-query';
import { useUser } from '../../shared/account/user';
import { handOverAnswers } from './queries';

/** Saves a visitor's answers once they are signed in, on whichever screen that happens. */
export function useAnswerHandover() {
  const user = useUser();
  // A query, though it writes: the answers must be sent once, however often this mounts.
  useQuery({
    queryKey: ['answer-handover', user.id],
    queryFn: ({ client }) => handOverAnswers(client, user).then(() => null),
  });
}
