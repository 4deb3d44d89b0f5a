import { useWording } from '../../shared/site/use-wording';

export const useMentorName = () => useWording()('AI Mentor', 'Mentor');
