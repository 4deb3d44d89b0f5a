import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { SUGGESTIONS } from '../../answers/local-answer';
import { mayBeFollowUp, recogniseTopic } from './recognise-topic';

// The phrasings are model-labelled.
const ABOUT_THE_ACADEMY = {
  refund: `refund? | refunds | can i get a refund | i want my money back | refnd pls | how do I get a refudn
    | where is my refund | have i been refunded | whats the refund policy | is there a money-back guarantee
    | how long does a refund take | cancel my order | give me a refund | is it too late for a refund
    | Hi, I bought this course last week and it's way too basic for my shop. Can I get a refund?`,
  receipt: `receipts | reciept | wheres my recipt | i need an invoice | can u send me a VAT invoice | invoce
    | I need a receipt for my accountant | add my company name to the invoice | never got a receipt
    | proof of payment | change my billing address | download invoice`,
  payment: 'did my payment go through | i was charged twice | how much did I pay | my orders',
  renewal: `cancel my subscription | is this a subscription | will i be charged again | how do I cancel
    | is it a one-off payment`,
  price: `how much is the course | price? | how much does it cost | is this course free | do i have to pay
    | how do i buy the full course | is there a discount code | whats the price of this cousre`,
  access: `why is module 3 locked | why are the other modules locked | how do i unlock the rest
    | I paid but its still locked | how long do i have access | lifetime access? | when does my acess expire
    | module 4 wont open
    | cant open the next module | do I have access to everything | is there a deadline to finish the course`,
  team: `how do i add more seats | can my staff take this course | invite a colleague | seats
    | can I buy this for my team | how many seats do i have left | can i share my login with a colleague`,
  certificate: `certificate | do i get a certificate | wheres my certifcate | how do I get my cert
    | what do i need to do to get the certificate | download my certficate | whats left for my certificate
    | can I add the certificate to linkedin | I finished but no certificate | is there a certificate`,
  streak: `streak | what's my streak | why did my streak reset | i lost my streek | does today count
    | I studied yesterday but my streak reset
    | how do streaks work | how do i keep my streak going | what is a streak freeze`,
  level: 'what level am i | how much xp do i have | XP? | what are gems for | how do I level up',
  password: `forgot my password | change pasword | how do i reset my pw | password
    | I can't remember my password | my password isnt working`,
  email: 'change my email | how do I update my e-mail address | didnt get the verification email',
  name: 'change my name | my name is spelt wrong | wrong name on my certificate',
  reminders: `stop emailing me | unsubscribe | how do i turn off reminders | stop sending me emails
    | unsubcribe me | can I get a daily reminder`,
  deletion: 'delete my account | how do i close my acount | erase all my data | delte account',
  data: 'download my data | what data do you have on me | can I get a copy of my personal data',
  offline: `can i study offline | does it work without internet | download the course | offline?
    | can I do the lessons on a plane`,
  notes: 'where are my notes | my highlights | how do I make a note in a lesson',
  playbook: 'where is my playbook | download playbook | where are my exercise answers',
  contact: `talk to a human | can i speak to someone | contact support | how do I contact you | real person please
    | whats your phone number | how can I reach the instructor | who do i contact`,
};

const ABOUT_A_SUBJECT = `how do I handle refund requests from customers | can AI read my receipts
  | do I need a food hygiene certificate | how should I price my course | what is a good password policy
  | should I offer refunds | how do I give a refund | do I have to offer a refund | what should my refund policy be
  | I need a refund policy | a customer wants a refund | can I get a refund on my flight | tax refund
  | does this course cover refunds | what does the course say about invoices | how do I refund an order
  | My supplier sent the wrong flour. Can I get a refund? | what is an invoice | how do I write an invoice
  | how do I invoice | what goes on an invoice | how do I get my invoices paid | do I need receipts
  | how long do I keep receipts | receipts for tax | how do I add VAT to an invoice | chasing late invoices
  | how do I send an invoice | how do I number my invoices | recipe | steak | stream | contract
  | how do I get an SSL certificate | do I need a certificate | which certification is for me
  | my certificate has expired | how do certificates work | why do I get streaks | streaks on my glass
  | how do I level a cake | what level of risk is ok | what are the main points | how do I clean gems
  | how much does a website cost | how much is a course | what is the price of my course | how do I set my prices
  | how much does ChatGPT cost | should I give a discount | how do I sell subscriptions | why do customers cancel
  | how do I get my team to use it | how many seats does a cafe need | how do I train my staff
  | why is the cell locked | who should have access | how do I unlock my phone | how do I access a database
  | how do I store passwords | how do I change my router password | when do I change my password
  | how do I choose a name | change my business name | how do I write a better email | how do I verify an email
  | stop my emails going to spam | why do people unsubscribe | how do I send reminders | how do I delete data
  | delete my Facebook account | how do I clean my data | does the model work offline | what are the notes in C major
  | how do I take meeting notes | how do I write a sales playbook | when should the bot hand over to a human
  | how do I contact a lead | how do I talk to someone | which tool for support emails | customer support
  | In this course you mention chargebacks, so how do I refund a customer? | do I have to refund
  | why is it offline | customer service | too many emails | 退款 | ???`;

const split = (list) => list.split('|').map((question) => question.trim());

it.each(Object.entries(ABOUT_THE_ACADEMY))('knows questions about the %s', (topic, list) => {
  const wrong = split(list).filter((question) => recogniseTopic(question) !== topic);
  expect(wrong).toEqual([]);
});

it('leaves their look-alikes to the lessons', () => {
  expect(split(ABOUT_A_SUBJECT).filter(recogniseTopic)).toEqual([]);
});

it("takes none of the evaluation's questions, nor of the mentor's own suggestions", () => {
  const folder = 'services/mentor/evaluation';
  const questions = readdirSync(folder)
    .filter((name) => name.endsWith('.tuning.yaml'))
    .flatMap((name) => parse(readFileSync(`${folder}/${name}`, 'utf8')))
    .map(({ question }) => question);

  expect(questions.length).toBeGreaterThan(500);
  expect([...questions, ...Object.values(SUGGESTIONS)].filter(recogniseTopic)).toEqual([]);
});

it.each([
  ['how much does it cost', true],
  ['does it work offline', true],
  ['and refunds?', true],
  ['how much does this course cost', false],
  ['why is it locked', false],
  ['and my receipt?', false],
  ['is it too late for a refund', false],
])('%j may lean on the last answer: %j', (question, mayLean) => {
  expect(mayBeFollowUp(question, recogniseTopic(question))).toBe(mayLean);
});
