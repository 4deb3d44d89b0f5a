import { asOptional, doneFinding, todoFinding } from '@academy/contracts';

export const checkModel = (model?: string) =>
  model
    ? doneFinding(`The mentor answers with ${model}.`)
    : asOptional(
        todoFinding(
          'With no model, the mentor answers by quoting the course.',
          'Set LLM_BASE_URL, LLM_MODEL and any LLM_API_KEY, and restart.',
        ),
      );
