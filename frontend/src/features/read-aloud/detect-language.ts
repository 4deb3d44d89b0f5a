const SAMPLE_CHARACTERS = 2000;
/** A lesson in any language has names and terms in Latin letters. */
const ENOUGH_OF_A_SCRIPT = 0.3;

/** A script's usual language, and those that a letter of their own gives away. */
const SCRIPTS: [letters: RegExp, usual: string, others?: Record<string, RegExp>][] = [
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu, 'zh', { ja: /\p{sc=Hiragana}/u }],
  [/\p{sc=Hangul}/gu, 'ko'],
  [/\p{sc=Arabic}/gu, 'ar', { ur: /[ٹڈڑںے]/, fa: /[پچژگ]/ }],
  [/\p{sc=Hebrew}/gu, 'he'],
  [/\p{sc=Cyrillic}/gu, 'ru', { uk: /[їєґ]/ }],
  [/\p{sc=Greek}/gu, 'el'],
  [/\p{sc=Devanagari}/gu, 'hi'],
  [/\p{sc=Thai}/gu, 'th'],
];

const COMMON_WORDS = {
  en: 'the and of to you that with for your this it',
  es: 'el los las y que una por con es del más',
  fr: 'le les des et est une vous pour dans du pas',
  de: 'der die das und ist nicht sie mit ein eine zu',
  pt: 'os não uma que com é do da em você para',
  it: 'il che di è per una non gli della sono più',
  nl: 'het een van niet je dat voor op zijn ook wordt',
  pl: 'się nie w na jest że z dla oraz jak czy',
  sv: 'och att är som för på med inte det av till',
  tr: 'bir ve bu için ile çok daha olarak gibi değil ama',
  id: 'yang dan untuk dengan ini tidak dari anda itu akan pada',
};

/** A guess from the letters and the commonest words, since a course does not name its language. */
export function detectLanguage(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS).toLowerCase();
  const count = (pattern: RegExp) => sample.match(pattern)?.length ?? 0;
  const enough = count(/\p{L}/gu) * ENOUGH_OF_A_SCRIPT;

  const script = SCRIPTS.find(([letters]) => count(letters) > enough);
  if (script) {
    const [, usual, others = {}] = script;
    return Object.entries(others).find(([, letter]) => letter.test(sample))?.[0] ?? usual;
  }

  const words = sample.match(/\p{L}+/gu) ?? [];
  const [best] = Object.entries(COMMON_WORDS)
    .map(([language, list]) => {
      const common = new Set(list.split(' '));
      return { language, hits: words.filter((word) => common.has(word)).length };
    })
    .sort((a, b) => b.hits - a.hits);
  return best?.language ?? 'en';
}
