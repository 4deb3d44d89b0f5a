import { readGift } from './read-gift';

const only = (file) => {
  const found = readGift(file);
  expect(found).toHaveLength(1);
  return found[0].question ?? found[0].skipped;
};
/** Each question's text by its line, and `null` for one that is left out. */
const outline = (file) =>
  Object.fromEntries(
    readGift(file).map(({ line, question }) => [line, question?.question ?? null]),
  );

it.each([
  ['a colon', 'Warning: which is safer? {=Ask first ~Paste it}', 'Warning: which is safer?'],
  [
    '= and #',
    'If a = 2 and #b is 3, what is a + b? {=5 ~6}',
    'If a = 2 and #b is 3, what is a + b?',
  ],
  ['two colons', '::A\\::b:: Is std::map ~ sorted? {T}', 'Is std::map ~ sorted?'],
  ['escapes', 'Is \\{a\\: 1\\} \\= C\\:\\\\new\\nor \\d? {T}', 'Is {a: 1} = C:\\new\nor \\d?'],
  ['braces that are not its answers', 'Is f() {} like {x}? {=Yes ~No}', 'Is f() {} like {x}?'],
  ['a word in brackets', '[Finance] Is it? {T}', '[Finance] Is it?'],
  [
    'an address',
    'Is https://a.example/?x=1&copy=2 safe? {T}',
    'Is https://a.example/?x=1&copy=2 safe?',
  ],
  ['a missing word', 'Cash is {~never =not always} profit.', 'Cash is _____ profit.'],
  ['a missing first word', '{=Cash ~Hope} pays bills.', '_____ pays bills.'],
  ['a comment after its answers', 'Is it? {T} // easy', 'Is it?'],
  [
    'a code fence',
    'Why?\n```js\nif (a) {\n\n  // b\n}\n```\n{=a ~b}',
    'Why?\n```js\nif (a) {\n\n  // b\n}\n```',
  ],
])('keeps the text of a question with %s', (_, file, question) => {
  expect(only(file)).toMatchObject({ question });
});

it.each([
  [
    'arrows as multiple choice',
    '{=plan -> test ~test -> plan}',
    ['plan -> test', 'test -> plan'],
    0,
  ],
  ['a leading % as text', '{=%20 ~%30 ~%40}', ['%20', '%30', '%40'], 0],
  ['weights', '{~%-33.33333%a ~%100%b ~%0%50%}', ['a', 'b', '50%'], 1],
  ['a weight after =', '{~a =%100%b}', ['a', 'b'], 1],
  ['a first option with no mark', '{a ~b =c}', ['a', 'b', 'c'], 2],
  ['options with no spaces', '{~a=b~10:30}', ['a', 'b', '10:30'], 1],
  ['escapes in options', '{~\\#1 =a \\= \\~b ~c\\\\}', ['#1', 'a = ~b', 'c\\'], 1],
  ['C# and entities whole', '{~C# =F# #Yes ~it&#39;s ~B#No}', ['C#', 'F#', "it's", 'B'], 1],
  ['sums on lines of their own', '{\n~x = 1\n=x>=2 #As 1+1=2\n}', ['x = 1', 'x>=2'], 1],
  ['several options on a line', '{\n=a ~b\n~c\n}', ['a', 'b', 'c'], 0],
  ['blank lines among options', '\n\n{\n\n~a\n\n=b\n\n}', ['a', 'b'], 1],
  ['FALSE', '{FALSE}', ['True', 'False'], 1],
  ['true in small letters', '{ true }', ['True', 'False'], 0],
])('reads %s', (_, answers, options, correctAnswer) => {
  expect(only(`İndirim? ${answers}`)).toMatchObject({
    question: 'İndirim?',
    options,
    correctAnswer,
  });
});

it.each([
  ['{~a #No =b #Yes, #1}', 'Yes, #1'],
  ['{~a #No =b #Yes ####For all = ~ alike}', 'For all = ~ alike'],
  ['{T#If wrong#If right}', 'If right'],
  ['{F#If wrong}', 'If wrong'],
  ['{F##If right}', 'If right'],
  ['{TRUE#a#b####For all}', 'For all'],
])('takes the explanation of %s', (answers, explanation) => {
  expect(only(`So? ${answers}`)).toMatchObject({ explanation });
});

it.each([
  [
    '{~%50%A ~%-100%B ~%50%C}',
    { type: 'multiple', options: ['A', 'B', 'C'], correctAnswers: [0, 2] },
  ],
  [
    '{\n~%50%x = 1#Yes\n~%50%x = -1#Also\n~x = 0\n}',
    {
      type: 'multiple',
      options: ['x = 1', 'x = -1', 'x = 0'],
      correctAnswers: [0, 1],
      explanation: 'Yes\nAlso',
    },
  ],
  ['{=A ~%50%B ~C}', { options: ['A', 'B', 'C'], correctAnswer: 0 }],
  ['{#1822}', { type: 'number', correctNumber: 1822, tolerance: 0 }],
  [
    '{#3.14:0.005#Pi}',
    { type: 'number', correctNumber: 3.14, tolerance: 0.005, explanation: 'Pi' },
  ],
  ['{#7,5}', { type: 'number', correctNumber: 7.5, tolerance: 0 }],
  ['{#0.1..0.2}', { type: 'number', correctNumber: 0.15, tolerance: 0.05 }],
  ['{#-5..-1}', { type: 'number', correctNumber: -3, tolerance: 2 }],
  [
    '{#\n\t=%50%1822:2#Close\n\t=%100%1822:0#\n\t~#No\n\t####Born then\n}',
    { type: 'number', correctNumber: 1822, tolerance: 0, explanation: 'Born then' },
  ],
  ['{=Cash =Money#Or that =%50%Gold}', { type: 'text', acceptedAnswers: ['Cash', 'Money'] }],
  ['{\n\t=%100%2\\*3#\n\t=%100%<b>#\n}', { type: 'text', acceptedAnswers: ['2*3', '<b>'] }],
  ['{Cash}', { type: 'text', acceptedAnswers: ['Cash'] }],
  [
    '{\n=[html]<p>Rent</p> -> Fixed\n=x \\= 1 -> a -> b\n}',
    { type: 'matching', options: ['Rent', 'x = 1'], matches: ['Fixed', 'a -> b'] },
  ],
])('reads the type and the key of %j', (answers, key) => {
  expect(only(`So? ${answers}`)).toEqual({ question: 'So?', explanation: '', ...key });
});

it("reads Moodle's own export", () => {
  const file = String.raw`// question: 0  name: Switch category to $course$/top/Pricing
$CATEGORY: $course$/top/Pricing


// question: 41  name: Margin: {gross}
// [id:m-1] [tag:basics]
::Margin\: \{gross\}::[html]<p dir\="ltr" style\="text-align\: left;">Price &gt; cost&nbsp;means\:<br></p>\n<p>pick one</p>{
	~<p dir\="ltr">A loss<br></p>#<p>No</p>
	=<p dir\="ltr">A firm&\#39;s profit<br></p>#<p>Yes</p>
	~%-50%[moodle]a < b
	####<p>Price − cost \= margin</p>
}


// question: 42  name: Cash
::Cash::[html]<p>Cash is profit.</p>{FALSE#<p>Look again</p>#<p>They differ</p>}
`;
  expect(readGift(file)).toEqual([
    {
      line: 7,
      question: {
        question: 'Price > cost means:\npick one',
        options: ['A loss', "A firm's profit", 'a < b'],
        correctAnswer: 1,
        explanation: 'Price − cost = margin',
      },
    },
    {
      line: 16,
      question: {
        question: 'Cash is profit.',
        options: ['True', 'False'],
        correctAnswer: 1,
        explanation: 'They differ',
      },
    },
  ]);
});

it.each([
  ['How many? {#three}', '"three" is not a number'],
  ['How many? {#1,000}', '"1,000" is not a number'],
  ['How many? {#3:-1}', 'The tolerance must be a number from 0'],
  ['Root of 4? {#=2 =-2}', 'several right numbers'],
  ['Discuss. {}', 'An essay question'],
  ['Discuss. {####Any view}', 'An essay question'],
  ['Match. {=a -> 1 =b -> 2 = -> 3}', 'goes with nothing'],
  ['Match. {=a -> 1 =b}', 'A pair has no "->"'],
  ['Match. {=a -> 1 =a -> 2}', 'The options must all be different'],
  ['Name it. {=Cash*}', 'stands for any text'],
  ['Name it. {=%50%Cash}', 'No answer earns the whole mark'],
  ['::Intro:: Read on.', 'Text with no answers'],
  ['Either? {=A =B ~C}', 'Several options are marked'],
  ['Sum? {=x = 2 ~x = 3}', 'write "\\="'],
  ['None? {~a ~b}', 'No option is marked'],
  ['Open? {=a ~b', 'no "}"'],
  ['Shut? =a ~b}', 'no "{"'],
  ['Set? {={1} ~{2}}', 'write "\\{"'],
  ['Colour? {=#fff ~#000}', 'An option is empty'],
  ['The {=cat ~dog} sat\non the {=mat ~hat}.', 'several sets of answers'],
  ['It is {1:MULTICHOICE:=a~b}.', 'embedded answers'],
  ['{=a ~b}', 'The question is missing'],
  ['Seven? {=a ~b ~c ~d ~e ~f ~g}', '2 to 6 options, and this has 7'],
  [`${'Long '.repeat(500)}{T}`, 'The question must be at most 2000 characters'],
  [`Long? {=a ~${'b'.repeat(1001)}}`, 'Option 2 must be at most 1000 characters'],
  [`[html]<img src="data:image/png;base64,${'A'.repeat(60_000)}"> {T}`, 'a picture'],
  ['[html]Hear? {=<audio src\\="a.mp3"></audio> ~b}', 'a sound'],
  ['[html]Stress? {=<b>re</b>cord ~re<b>cord</b>}', 'differ only in their formatting'],
])('names the line of a question that it cannot use, and reads on (%#)', (question, reason) => {
  expect(readGift(`Before? {T}\n\n// Its comment\n${question}\n\nAfter? {F}`)).toMatchObject([
    { question: { question: 'Before?' } },
    { line: 4, skipped: expect.stringContaining(reason) },
    { question: { question: 'After?' } },
  ]);
});

it('parts questions that have no blank line between them', () => {
  const file =
    '$CATEGORY: A\nOne? {T}\nTwo? {\n=a\n~b\n}\nA {=c ~d} day.\n::4:: Open? {=a\n::5::\nFive? {F}';
  expect(outline(file)).toEqual({ 2: 'One?', 3: 'Two?', 7: 'A _____ day.', 8: null, 9: 'Five?' });
});

it("reads the questions out of a chat assistant's answer", () => {
  const file = 'Here you are:\n```gift\nOne? {T}\n```\n---\n```\nTwo? {F}\n```\nAnything else?';
  expect(outline(file)).toEqual({ 1: null, 3: 'One?', 7: 'Two?', 9: null });
});
