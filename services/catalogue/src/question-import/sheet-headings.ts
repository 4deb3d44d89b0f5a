import { HeadingDictionary, type TableShape } from '@academy/platform';

/** More than a question can have, so that a seventh option is noticed and not dropped. */
export const LETTERS = Array.from('ABCDEFGHIJKLMNO');

export const optionField = (place: number) => `option${place + 1}`;
export const explanationField = (place: number) => `explanation${place + 1}`;

const OPTION_WORDS = [
  'Option',
  'Choice',
  'Answer',
  'Answer option',
  'Answer choice',
  'Alternative',
  'Response',
  '',
  'Antwort',
  'Antwortmöglichkeit',
  'Réponse',
  'Choix',
  'Proposition',
  'Opción',
  'Respuesta',
  'Opção',
  'Resposta',
  'Alternativa',
  'Opzione',
  'Risposta',
  'Optie',
  'Antwoord',
  'Odpowiedź',
  'Opcja',
  'Alternativ',
  'Svar',
  'Вариант',
  'Ответ',
];

/** Udemy and Kahoot name the right option by its number under these, and never by its text. */
export const NUMBERED_ANSWER_HEADINGS = new HeadingDictionary({
  answer: ['Correct answers', 'Correct response'],
});

const forEachPlace = <Value>(
  fieldOf: (place: number) => string,
  valueOf: (letter: string, number: number) => Value,
) =>
  Object.fromEntries(LETTERS.map((letter, place) => [fieldOf(place), valueOf(letter, place + 1)]));

const headings = new HeadingDictionary<string>({
  question: [
    'Question',
    'Question text',
    'Questions',
    'Frage',
    'Fragetext',
    'Pregunta',
    'Pergunta',
    'Questão',
    'Domanda',
    'Vraag',
    'Pytanie',
    'Otázka',
    'Fråga',
    'Spørgsmål',
    'Spørsmål',
    'Kysymys',
    'Вопрос',
  ],
  answer: [
    'Correct answer',
    'Correct answers',
    'Correct response',
    'Correct option',
    'Correct choice',
    'Right answer',
    'Right option',
    'Right choice',
    'Answer key',
    'Answer',
    'Correct',
    'Right',
    'Key',
    'Solution',
    'Richtige Antwort',
    'Lösung',
    'Antwort',
    'Bonne réponse',
    'Réponse correcte',
    'Réponse',
    'Respuesta correcta',
    'Respuesta',
    'Resposta correta',
    'Resposta',
    'Risposta corretta',
    'Risposta esatta',
    'Risposta',
    'Juiste antwoord',
    'Goede antwoord',
    'Antwoord',
    'Poprawna odpowiedź',
    'Odpowiedź',
    'Rätt svar',
    'Правильный ответ',
    'Ответ',
  ],
  explanation: [
    'Explanation',
    'Overall explanation',
    'Answer explanation',
    'Feedback',
    'Why',
    'Rationale',
    'Erklärung',
    'Erläuterung',
    'Explication',
    'Explicación',
    'Explicação',
    'Spiegazione',
    'Uitleg',
    'Toelichting',
    'Wyjaśnienie',
    'Förklaring',
    'Пояснение',
  ],
  type: ['Type', 'Question type', 'Typ', 'Fragetyp', 'Tipo', 'Тип'],
  tolerance: ['Tolerance', 'Margin of error', 'Toleranz', 'Tolérance', 'Tolerancia'],
  unit: ['Unit', 'Einheit', 'Unité', 'Unidad'],
  ...forEachPlace(optionField, (letter, number) =>
    // A lone "N" or "12" is likelier to be something else.
    [...OPTION_WORDS, ...(number < 10 ? [''] : [])].flatMap((word) => [
      `${word} ${letter}`,
      `${word} ${number}`,
    ]),
  ),
  ...forEachPlace(explanationField, (letter, number) => [
    `Explanation ${letter}`,
    `Explanation ${number}`,
  ]),
});

export const QUESTION_TABLE: TableShape<string> = {
  noun: 'rows',
  maxRows: 1000,
  labels: {
    question: 'Question',
    ...forEachPlace(optionField, (letter) => `Option ${letter}`),
    answer: 'Answer',
    type: 'Type',
    tolerance: 'Tolerance',
    unit: 'Unit',
    explanation: 'Explanation',
    ...forEachPlace(explanationField, (letter) => `Explanation of option ${letter}`),
  },
  required: ['question', optionField(0), optionField(1), 'answer'],
  headings,
  isEntry: () => false,
  match: (columns) => ({
    fields: headings.match(columns.map(({ heading }) => heading)),
    isGuess: false,
  }),
};

/** A sheet that names its types may have only typed answers, or only orderings. */
export const TABLE_WITH_TYPES: TableShape<string> = {
  ...QUESTION_TABLE,
  required: ['question', 'type'],
};
