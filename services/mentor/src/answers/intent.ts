import type { Query } from '../search/query';
import { toTerms } from '../search/words';

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth'.split(' ');

const ANYWHERE = `again bit explain give help hey know like little look mentor number right see show think
  today well ${NUMBERS.join(' ')} ${ORDINALS.join(' ')}`;
const PLACES = 'chapter course current lesson module page part reading section topic';

/**
 * A question about the learner or the page must have one of its `signs`, and no words but its own.
 * So "what next?" is about the learner's path, and "what next after a data breach?" is a search.
 * A phrase that is `sure` needs nothing else.
 */
function intent(signs: RegExp, words: string, sure?: RegExp) {
  const own = new Set(toTerms(`${words} ${ANYWHERE}`));
  return ({ words, terms }: Query) => {
    const text = words.join(' ');
    return sure?.test(text) || (signs.test(text) && terms.every(({ term }) => own.has(term)));
  };
}

/** The first that fits wins. */
const INTENTS = {
  objection: intent(
    /^(no )?(thats|that is|youre|you are|this is|that was) (not|wrong|no)/,
    'answer ask correct helpful mean meant true useful wrong',
  ),
  missed: intent(
    /\b(miss|wrong|fail|incorrect|mistake|did(nt)? i (pass|do)|(didnt|not) pass|my (\w+ )?(score|result|grade)|question (\d|one|two|three|four|five|six|seven|eight|nine|ten))/,
    `${PLACES} answer attempt correct fail go grade incorrect last make made mark miss mistake pass
     previous question quiz result score test went wrong`,
    /\bq\d+\b|\b(miss(ed)?|get|got) (that|the|this|those) (\w+ )?questions?( wrong| in the quiz)?$/,
  ),
  quiz: intent(
    /\b(quiz|exam\b|answers\b)/,
    `${PLACES} answer best correct exam expect good hint key long many mark pass preparation prep
     prepare question quiz ready revise score study take tip`,
  ),
  next: intent(
    /\b(next|nxt|start|begin|continue|what now|do now|left off|focus|recommend|suggest|from here|for me)|\bi (study|learn|take|do|be doing)\b/,
    `${PLACES} academy begin best carry come complete continue done finish focus go goal learn left
     next nxt pick read recommend start step study suggest take tackle work`,
  ),
  weaknesses: intent(
    /\b(weak|struggl|improve|revis|work on|brush up|worst|bad at|falling behind)/,
    `${PLACES} area bad behind brush falling improve most point revise revision skill spot struggle
     subject weak weakest weakness work worst`,
  ),
  progress: intent(
    /\b(how am i|how im|progress|streak|how far|left|on track|have i|my goals?)\b/,
    `${PLACES} along complete day done far finish go goal left long many progress streak track`,
  ),
  example: intent(
    /\b(example|instance|illustrat|show me|in practice|like what|such as|another one)/,
    `${PLACES} another concrete different example illustrate illustration instance life
     more practical practice real simple work world`,
    /^(\w+ ){0,6}example (for|from|in) (my|our|an?) \w+( \w+)?$/,
  ),
  explain: intent(
    /\b(section|lesson|page|chapter|module|reading|summar|recap|tldr|takeaway|stuck|lost|(key|main) (point|idea))|\b(explain|understand|get|break|clarify|is|does|through) this\b/,
    `${PLACES} break brief clarify confuse down english gist idea key lost main matter mean old plain
     point quick recap short simple simpler simply stuck sum summarise summary takeaway terms tldr
     understand walk words year`,
    /^(\w+ ){0,4}(explain|summari[sz]e|clarify|recap) (this|the current) (section|lesson|page|module)\b/,
  ),
  thanks: intent(
    /\b(thank|thx|cheers|great|perfect|brilliant|got it|makes sense|bye|goodbye)|^(ok|okay|no|nope)$/,
    'brilliant bye cheers goodbye great helpful lot make many nope perfect sense thank thx useful',
  ),
  greeting: intent(
    /^(hi|hiya|hello|hey|good|morning|help)\b|\b(are|can|do) you( do| work| help)?$|^$/,
    'afternoon ask evening good hiya morning question work',
  ),
  // With no subject of its own, not even a figure or a letter, it can only be about the last one.
  more: intent(
    /^(?!.*(\d|\b[b-hj-z]\b))/,
    `clarify confuse continue deeper detail elaborate english expand further go important keep matter
     mean more plain simple simpler simply sure terms understand words yeah yep yes`,
  ),
};

export type Intent = keyof typeof INTENTS;

/** These ask about the subject, though all their words could belong to one of the intents. */
const ABOUT_THE_SUBJECT =
  /^(should|do|must|can) (i|we) (give|use|include|add|show)\b|^how much to\b|\b(its|it is|it gets?|it goes|they are|theyre)( \w+)? (wrong|incorrect)\b/;

export function detectIntent(query: Query): Intent | undefined {
  if (ABOUT_THE_SUBJECT.test(query.words.join(' ')) && query.words.length > 3) return undefined;
  return (Object.keys(INTENTS) as Intent[]).find((name) => INTENTS[name](query));
}

/** The 3 of "question 3", "Q3", "question three" or "the third question". */
export function findNumber(
  noun: 'question' | 'section' | 'module',
  { words }: Query,
): number | undefined {
  const short = words
    .map((word) => new RegExp(`^${noun.charAt(0)}(\\d+)$`).exec(word)?.[1])
    .find(Boolean);
  const at = words.indexOf(noun);
  if (at < 0) return short ? Number(short) : undefined;

  const before = words[at - 1] ?? '';
  const after = words[words[at + 1] === 'number' ? at + 2 : at + 1] ?? '';
  return Number(after) || NUMBERS.indexOf(after) + 1 || ORDINALS.indexOf(before) + 1 || undefined;
}

const TOOL = '(tools?|apps?|software|platforms?|programs?|calculators?)';
const FOR_A_TOOL = new RegExp(
  [
    `\\b(which|best|good|recommend|suggest|is there an?|are there|know of|any|need an?|whats an?) (\\w+ ){0,3}${TOOL}\\b`,
    `\\bwhat (\\w+ ){0,2}${TOOL}\\b`,
    `^(\\w+ )?${TOOL} (for|to|that)\\b`,
    `^(\\w+ ){1,3}${TOOL}$`,
    '\\bwhich \\w+ (is best|should i use) (for|to)\\b',
    '\\bwhat (can|should|could) i use (for|to)\\b',
  ].join('|'),
);

export function asksForTool({ words }: Query): boolean {
  const text = words.join(' ');
  return FOR_A_TOOL.test(text) && !/^(how|why|when)\b/.test(text);
}

/** "Which tool for payroll?" does. "Which tools are safe?" does not, and is one for the lessons. */
export const namesAJob = ({ words }: Query) =>
  new RegExp(`\\b${TOOL} (for|to)( \\w+){1,3}$`).test(words.join(' '));

export const asksForExample = ({ words }: Query) =>
  /\b(an|some|another|worked) (\w+ )?examples?\b|^examples?\b/.test(words.join(' '));

export const asksWhy = ({ words }: Query) => /\b(why|how come)\b/.test(words.join(' '));

const ANOTHER_CASE =
  /^((and|but|ok|so) )?((what|how) about (an?|my|our|for|in|with)|(same|even) (for|in|with))\b|^(and|but) (an?|for|in|with|without|at)\b|^for (an?|my|our)\b/;

/** "And for a café?" asks the last question again, about another case. It has no verb of its own. */
export const changesTheCase = ({ words, terms }: Query) =>
  terms.length <= 2 &&
  ANOTHER_CASE.test(words.join(' ')) &&
  !words.slice(0, -1).some((word) => /.{3}ing$/.test(word));

/** Whether a question is short, and has a word that points at the last answer. "It" often does not. */
export function leansOnThread(query: Query): 'surely' | 'perhaps' | undefined {
  const { words, terms } = query;
  const text = words.join(' ');
  if (changesTheCase(query)) return 'surely';
  if (terms.length > 4) return undefined;
  if (
    /\b(that|this|these|those|else)$|^(is|does|will|would|can) (that|this)\b|^(and|but|so|what about|how about)\b/.test(
      text,
    )
  ) {
    return 'surely';
  }
  return /\b(it|that|this|these|those|they|them|else)\b|^what if\b/.test(text)
    ? 'perhaps'
    : undefined;
}

const PUTTING_TO_USE = new Set(
  toTerms(
    'apply begin calculate check find fix go long many matter measure often own practice start step take try use work',
  ),
);

/** "How do I work that out?" names no subject, whatever the course is about. */
export const namesNoSubject = ({ terms }: Query) =>
  terms.every(({ term }) => PUTTING_TO_USE.has(term));
