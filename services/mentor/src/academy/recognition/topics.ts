import type { AcademyTopic } from '@academy/contracts';

/** How questions on one topic are worded, once `normalise` has been over them. */
export interface Wording {
  /** The question must have this, */
  sign: RegExp;
  /** no words but these and `COMMON_WORDS`, each with or without a final s, */
  words: string;
  /** and not this. */
  unless?: RegExp;
}

export const toWords = (list: string) => list.trim().split(/\s+/);

/** They say nothing of a question's subject. */
export const COMMON_WORDS = toWords(`
  a able about academy actually again already also am an and any anymore anywhere are arent at
  available be been but by can cant could course did didnt do does doesnt dont exactly find for from
  get getting go got had has hasnt have havent hello help here hey hi how i id if im in is isnt it its
  ive just know like me mentor mine my need no not now of ok okay on one or please possible see show so
  some sorry still tell thanks that the there this to want was wasnt way what whats when whens where wheres
  which why will with wont would yet you your`);

const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'));

/** "What is an invoice?" and "do I need a certificate?" ask about such things in general. */
const IN_GENERAL = anyOf(
  /^(what is|whats) an? \w+( \w+)?$/,
  /^what are (?!my|the|your)/,
  /^(why |when )?(do|will|would) i need/,
  /\bhow (do i|to) do\b/,
  /\bwhat (do i|to) do (with|about) (an? |\w+s$)/,
  /\b(goes|go|be|is|whats) (on|in) an? /,
);

const PURCHASE = 'bought buy order paid pay payment purchase purchased';
const CHANGE = 'change changing correct different edit fix new update wrong';
const PARTS =
  'all chapter content everything first full lesson module next only other rest section';

/** The first that fits wins. */
export const TOPICS: Record<AcademyTopic, Wording> = {
  refund: {
    sign: /\b(refund(s|ed|able)?|money back|guarantee|cancel (my|the|this) (order|purchase))\b/,
    words: `${PURCHASE} allowed apply arrive arrived ask asked back cancel claim come coming day
      deadline eligible entitled finish full guarantee happened late left long many mistake money
      offer partial period policy processed receive received refund refundable refunded request
      requested status take term through too until waiting within work`,
    unless: anyOf(
      IN_GENERAL,
      /\b(my|a) (\w+ ){0,2}(policy|terms)\b|\bmy (money back )?guarantee/,
      /\b(i|to) (offer|refund an?|guarantee)\b|\brefund requests\b/,
      /\b(do i (have|need) to|when (do i|to)) refund\b/,
    ),
  },
  receipt: {
    sign: anyOf(
      /\b(receipts?|invoices?|proof of (payment|purchase)|billing (details|address|history|page))\b/,
      /^(where is |wheres )?(my )?billing$|\b(add|change|enter) (my |a )?vat number\b/,
    ),
    words: `${PURCHASE} add address billing change company copy detail download edit enter history
      invoice lost name never number page pdf print proof put receipt receive received resend tax
      update vat wrong`,
    unless: anyOf(
      IN_GENERAL,
      /\b(i|to) (invoice|pay)\b|\binvoices? (\w+ ){0,2}paid\b|\bpaid (for|on) (\w+ )?invoice/,
      /\b(add|change|edit|enter|lost|number|put|tax|update|vat)\b.*\b(invoices|receipts)\b/,
      /\b(on|to|number) an? (invoice|receipt)|\b(receipts|invoices) (for|and) (tax|vat)/,
      /\b(what to|what do i) (put|add)\b/,
    ),
  },
  name: {
    sign: anyOf(
      /\b(change|correct|edit|fix|update) (my (\w+ )?(sur)?name|(sur)?name$)/,
      /\bmy (\w+ )?(sur)?name (\w+ ){0,4}(wrong|misspel)|\bname (\w+ ){0,4}certificate/,
      /\bcertificate (\w+ ){0,4}name\b|^(change|edit|update) (my )?profile$/,
    ),
    words: `${CHANGE} account certificate display first last misspelled misspelt name profile
      spelled spelt surname`,
  },
  certificate: {
    sign: /\b(certificates?|certification|diploma|(get|be) certified|open badge)\b/,
    words: `add after all badge before certificate certification certified claim close come
      complete completed completing completion copy diploma done download earn earned end
      everything finish finished finishing free give include included issued left link linkedin
      many missing module more much offer open pdf print ready receive received requirement share
      until`,
    unless: anyOf(IN_GENERAL, /\b(which|what) certific|\b(i|to) (give|offer|add an?|include)\b/),
  },
  streak: {
    sign: /\bstreaks?\b|\bdoes today count\b|\b(buy|get|have) a freeze$|\bdays in a row have i|\bif i miss a day$/,
    words: `alive back break broke broken buy count counted current day disappear disappeared end
      ended freeze going gone happen happened keep long longest lose lost many miss missed protect
      reset restore row safe save start streak studied study today up went work wrong yesterday
      zero`,
    unless: /\b(get|getting|have|are there) streaks\b/,
  },
  level: {
    sign: anyOf(
      /\b(xp|experience points|my (current )?level|level (am i|up)|(until|to reach) (the )?next level)\b/,
      /\b(my|many) (points|gems) (do i|have i)|^(my )?(level|gems|points)$|\bmy (points|gems)$/,
      /\b(what are|earn|spend|use) (my |the |more )?gems\b/,
    ),
    words: `current earn earned experience far gem level many more much next point reach spend
      total until up use work xp`,
  },
  renewal: {
    sign: anyOf(
      /\b(cancel|end|stop) (my |the |this )?(subscription|membership|course)\b|^(how (do i|to) )?cancel$/,
      /\b(is (this|it)|(this|the) course) (a )?(subscription|monthly|recurring|one (off|time))/,
      /\b(be|get) (charged|billed) (again|monthly|every)|\b(does|will) (it|this|the course|this course) (auto )?renew/,
      /^(my )?subscription$/,
    ),
    words: `auto automatically billed cancel charged end every fee membership month monthly off
      payment recurring renew stop subscription time year`,
  },
  payment: {
    sign: anyOf(
      /\b(did|has) my (payment|order|purchase)|\b(where is|wheres|status of) my (order|purchase)/,
      /\b(i|ive|me) (\w+ ){0,2}(charged|billed|paid) twice|^charged twice|\byou charged me\b/,
      /\b(much|what) did i pay|\b(have i|did i) (already )?(paid|pay)|\bmy payment (failed|was declined)/,
      /^(my )(orders?|purchases?)$|^(order|payment) status$/,
    ),
    words: `${PURCHASE} billed charged declined failed gone much status through twice work`,
  },
  team: {
    sign: anyOf(
      /\b(buy|add|more|extra|team|my|free|many) (a )?seats?\b|^seats?$|\bteam (licen[cs]e|plan|pric|discount)/,
      /\b(invite|add) (my |a |an |another )?(team|colleague|coworker|teammate|team member)s?\b/,
      /\b(team|staff|colleagues?|employees?|coworkers?) (\w+ ){0,2}(access|(this|the) course)\b/,
      /\b(buy|get|share) (this|the course|this course|access|my (account|login)) (for|with) (my|our|a) /,
    ),
    words: `access account add another buy colleague cost coworker discount employee extra free
      invite left licence license login many member more much our plan price pricing seat share
      staff take team teammate too up use we work`,
  },
  access: {
    sign: anyOf(
      /\b(modules?|lessons?|chapters?|sections?|course|everything|rest|its?|this|they) (\w+ ){0,2}locked\b/,
      /^(why )?locked\b|\bunlock (the |all |this |my )?(\w+ )?(modules?|lessons?|course|rest|everything)|^unlock$/,
      /\b(cant|not) (open|access|get into|see) (the |this |my )?(\w+ )?(modules?|lessons?|course|chapters?)/,
      /\b(have|keep|lose|lost|my|lifetime|full|no) access\b|\baccess (\w+ )?(last|expire|end|for life|forever)/,
      /\bcourse (\w+ )?expire|\bdoes (it|this) expire|\bkeep (the|this) course|^access$/,
      /\b(cant i (open|access|see) (the )?(\w+ )?(modules?|lessons?|course)|(module|lesson) (\d+ )?wont open)/,
      /\bhow long (can i use (the|this) course|do i have to finish$)|\bkeep it forever/,
      /\bhow long do i have (to (finish|complete) )?(the|this) course|\b(deadline|time limit) (\w+ ){1,3}course/,
    ),
    words: `${PARTS} ${PURCHASE} access after complete deadline end ever expire finish forever into
      keep last life lifetime limit locked long lose lost open they time unlock until use`,
  },
  price: {
    sign: anyOf(
      /\bhow much (is|does|for|will) (it|this|(the |this )?(\w+ )?course)\b|\bhow much to (buy|unlock|upgrade)/,
      /\b(price|cost) (of|for) (the|this) (\w+ )?course|\bcourse (price|cost|fee)|\b(what does|whats) (it|this) cost/,
      /^((whats|what is) the )?(price|cost)$|^(prices|pricing|how much|upgrade|how do i pay)$/,
      /\bis (it|this|(the|this) (\w+ )?course) free|\bdo i (have|need) to pay|\b(i|to) upgrade$/,
      /\b(buy|purchase|pay for) (the|this) (\w+ )?(course|rest)/,
      /\b(is there|you have|i have|i enter|i put) (a|any|my) (discount|coupon|promo)|^(coupon|(coupon|discount|promo) code)$/,
    ),
    words: `${PARTS} ${PURCHASE} code cost coupon discount enter fee free much price pricing promo
      put unlock upgrade whole`,
    unless: /\bmy (\w+ )?course/,
  },
  password: {
    sign: /\b(change|reset|forgot|forgotten|lost|update|set|my|new) (my |the |a )?password\b|^password( reset| change)?$|^(i )?cant (log|sign) ?in$/,
    words: `${CHANGE} account forgot forgotten log login lost password remember reset set sign work
      working`,
    unless: anyOf(
      IN_GENERAL,
      /\b(when|why) (do i |to )?change/,
      /\bremember (a|my) password$(?<!cant .*)/,
    ),
  },
  reminders: {
    sign: anyOf(
      /\b(stop|turn off|switch off|disable|no more) (getting |sending )?(me )?(the |these |your |all |daily |email )*(emails|reminders?|notifications)\b/,
      /\bstop emailing me|\b(i|to) unsubscribe\b|^unsubscribe( me)?\b|\bturn (the )?(emails|reminders) off/,
      /\b(daily|study|my) reminders?\b|^reminders?$|^too many emails from you|\bremind me to study/,
    ),
    words: `all change daily disable email emailing many more notification off remind reminder
      sending set stop study switch these time too turn unsubscribe up`,
  },
  email: {
    sign: /\b(change|update|verify|confirm) (my (\w+ )?email|email( address)?$)|\bmy email( address)? (is wrong|(has )?changed)|\bverification (email|link)/,
    words: `${CHANGE} account address changed confirm email link login never received resend
      verification verify`,
  },
  deletion: {
    sign: /\b(delete|close|remove|erase|deactivate|cancel) (all )?(of )?(my (personal )?(account|data|profile|details)\b|account$)|\b(forget|erase) me\b/,
    words: `account all cancel close data deactivate delete detail erase everything forget
      permanently personal profile remove`,
  },
  data: {
    sign: /\b(download|export|copy of) (all )?(of )?my (personal )?(data|information)\b|\b(data|information) do you (have|hold|keep|store) (on|about) me/,
    words: 'all copy data download export hold information keep personal store',
  },
  offline: {
    sign: anyOf(
      /\b(study|studying|learn|read|course|lessons?|modules?|this|it) (\w+ ){0,2}(offline|(without|with no) (an |the )?(internet|wifi|connection|signal)|on (a|the) plane)/,
      /^offline( mode| access)?$|\bdownload (the |this |all )*(course|lessons?|modules?|videos)\b/,
    ),
    words: `access all connection download internet learn lesson mode module offline phone plane
      read signal study studying take train use video wifi without work`,
    unless: /\bis (it|this) offline/,
  },
  notes: {
    sign: /\bmy (saved )?(notes|highlights)\b|^(notes|highlights)$|\b(notes|highlights) i (made|saved)|\b(notes?|highlight) (\w+ ){0,2}lessons?\b/,
    words: 'add all gone highlight kept lesson made make note saved search take text went',
  },
  playbook: {
    sign: /\b(my|the) playbook\b|^playbook$|\b(download|print|export) playbook|\bmy exercise (answers|work)\b/,
    words: 'answer download exercise export kept open playbook print saved word work',
  },
  contact: {
    sign: anyOf(
      /\b(talk|speak|chat) (to|with) (a |an |the )?(real |actual )?(human|person|someone|somebody|support|instructor|teacher|admin)\b/,
      /\b(human|person|someone) i can (talk|speak) to|\bhelp from a (real )?(human|person)|\bcan i email someone/,
      /\b(contact|reach|email|message|call) (the |my )?(you|support|academy|instructor|teacher|admin|a human)\b/,
      /\b(support|your) (email|phone|contact)( address| number| details)?$|\bwho (do|can) i (contact|ask for help)/,
      /^(i (want|need) )?(a )?(real )?(human|person)( please)?$|^(contact|support|contact (us|details))$/,
    ),
    words: `actual address admin ask call chat contact detail email human instructor message number
      person phone reach real somebody someone speak support talk teacher us who`,
    unless:
      /\b(a|an|for|my) support email|\bwhen\b|^how (do i|to) (talk|speak|chat) (to|with) some/,
  },
};
