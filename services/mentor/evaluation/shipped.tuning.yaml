# Model-labelled. Questions for tuning the mentor's retrieval on the shipped course.
- question: 'why does it make stuff up'
  modules: [how-ai-works]
  evidence:
    [
      'may supply something of the right shape',
      'guarantees that a likely sentence is a true',
      'it builds its reply one word',
    ]
- question: 'can i trust what it tells me'
  modules: [how-ai-works]
  evidence:
    [
      'worst answer can be as polished',
      'Take most care over names, figures, dates',
      'guarantees that a likely sentence is a true',
      'a person checks each one before it goes',
    ]
- question: 'how does chatgpt actualy know things'
  modules: [how-ai-works]
  evidence:
    [
      'trained on a vast amount of text',
      'broad, imperfectly remembered, and finished on',
      'your prompt, the conversation so far',
      'learnt from an enormous quantity of other',
    ]
- question: 'it gave me a wrong price, sounded so sure'
  modules: [how-ai-works]
  evidence:
    [
      'worst answer can be as polished',
      'may supply something of the right shape',
      'Take most care over names, figures, dates',
      'can produce a figure that merely looks right',
      'That makes invention less likely',
    ]
- question: 'do i have to check everything it writes'
  modules: [how-ai-works, prompting]
  evidence:
    [
      'a person checks each one before it goes',
      'Ask what a mistake would cost and whether',
      'Take most care over names, figures, dates',
      'compare each date, amount and promise',
    ]
- question: 'different answer every time i ask'
  modules: [how-ai-works]
  evidence: ['some chance in the choice of each word']
- question: 'is it any good at sums'
  modules: [how-ai-works]
  evidence:
    ['can produce a figure that merely looks right', 'She decides to work out totals herself']
- question: 'where do i even start'
  modules: [choosing-your-first-project, roi-and-roll-out]
  evidence:
    [
      'with work you already do',
      'look through your sent emails and your calendar',
      'You are looking for a task with something',
      'Imagine that twice as many customers wanted you',
    ]
- question: 'too many ideas, which one first'
  modules: [choosing-your-first-project, roi-and-roll-out]
  evidence:
    [
      'Put each item on your list through five',
      'Prefer the candidate whose disappointing case',
      'Aim to finish with two or three',
      'Imagine that twice as many customers wanted you',
    ]
- question: 'is it worth it for a tiny cafe'
  modules: [choosing-your-first-project, customer-support]
  evidence:
    [
      'comes up at least twenty times a month',
      'Subtract monthly software and upkeep to get',
      'AI earns its keep where the material varies',
      'five messages a day may never need more',
    ]
- question: 'how long shoud i try it for'
  modules: [choosing-your-first-project]
  evidence:
    [
      'uses it for four weeks on every quote',
      'accept fewer and run the trial for longer',
      'Four weeks after the first live quote',
      'Change one thing and allow two more weeks',
    ]
- question: 'what jobs should i not give it'
  modules: [how-ai-works, choosing-your-first-project]
  evidence:
    [
      'a qualified person decides, working from the original',
      "keep decisions about people's jobs, homes and credit",
      'choose something else to learn on',
      'written as a fixed rule, use a template',
      'the task fails this gate however good',
    ]
- question: 'no idea where my week goes'
  modules: [choosing-your-first-project]
  evidence:
    [
      'look through your sent emails and your calendar',
      'list your main tasks in the exercise below',
      'jot down the start and finish times',
      'keeps a tally for a week',
    ]
- question: 'it sounds like a robot'
  modules: [prompting]
  evidence:
    [
      'it is easier to show than to describe',
      'Find three things you wrote yourself',
      'Describe how I write in six to eight',
      'draft one reply with it and read',
    ]
- question: 'answers are too genric'
  modules: [prompting, content-and-search]
  evidence:
    [
      'Details that only you know',
      'which could have come from any shop',
      'Supply what happened and what you have decided',
      'a competitor could put their name on',
    ]
- question: 'what do i type to get something decent'
  modules: [prompting]
  evidence:
    [
      'four things you would tell a new employee',
      'Say what you want made, who will read',
      'Supply what happened and what you have decided',
      'Describe the finished thing: its length',
      'Say what the draft must be tested against',
    ]
- question: 'sick of typing the same thing every time'
  modules: [prompting, how-ai-works]
  evidence:
    [
      'made the same request three times',
      'they become a short form at the bottom',
      'If your assistant can store standing instructions',
      'Turn your most frequent request into a form',
      'Keep important facts in a document you supply',
    ]
- question: 'it keeps ignoring what i asked'
  modules: [prompting, how-ai-works]
  evidence:
    [
      'Repeating the limit in capitals would not',
      'Who reads it and what they should do',
      'After two corrections that have not worked',
      'earlier details can be overlooked or dropped',
    ]
- question: 'how to make it sound like me'
  modules: [prompting]
  evidence:
    [
      'it is easier to show than to describe',
      'Find three things you wrote yourself',
      'Describe how I write in six to eight',
      'handier to have their habits written down',
      'Use real messages to customers',
    ]
- question: 'big job and it misses half'
  modules: [prompting, how-ai-works]
  evidence:
    [
      'ask for one stage at a time',
      'Split a job at any point where',
      'Write its stages on separate lines',
      'earlier details can be overlooked or dropped',
    ]
- question: 'can i paste in customer emails'
  modules: [data-privacy-and-risk, how-ai-works, choosing-your-first-project]
  evidence:
    [
      'An approved account, for an approved job',
      'leave out customer details, staff records and passwords',
      'ask how much the job really needs',
      'Copy the passage you need into a blank',
      'Check whether the provider keeps what you enter',
    ]
- question: 'is it gdpr ok'
  modules: [data-privacy-and-risk]
  evidence:
    [
      'Sending it to a supplier usually leaves you',
      'Rules on privacy, fair trading, discrimination and confidentiality',
      'sets out what the supplier may do with',
      'right to see, correct or delete what',
    ]
- question: 'staff put client details in, what now'
  modules: [data-privacy-and-risk]
  evidence:
    [
      'Then note the time, and work in this',
      'Turn off the link, and confirm from',
      'Resist the urge to delete everything',
      'you may have to notify a regulator',
      'Whose information was it, and exactly which details',
      'Ask why the wrong way was the easy',
    ]
- question: 'do they keep what i type'
  modules: [how-ai-works, data-privacy-and-risk]
  evidence:
    [
      'it may be stored, read by staff',
      'kept for a time after she deletes',
      'How long are prompts, files and recordings held',
      'while keeping your material for ever',
    ]
- question: 'do i need to tell custmers im using ai'
  modules: [data-privacy-and-risk, customer-support]
  evidence:
    [
      'Tell people when they are talking to a',
      'Introduce it as automated, and say what',
      'Tell people what you do with it',
    ]
- question: 'rules for my staff using it'
  modules: [data-privacy-and-risk]
  evidence:
    [
      "Use the firm's accounts for work",
      'An approved account, for an approved job',
      'Each rule tells someone what to do',
      'Banning everything leaves the ten-past-five email',
    ]
- question: 'is the free version safe'
  modules: [data-privacy-and-risk, how-ai-works]
  evidence:
    [
      'A personal subscription, even a paid one',
      'it may be stored, read by staff',
      'An approved account, for an approved job',
    ]
- question: "who's to blame if it gets it wrong"
  modules: [data-privacy-and-risk, customer-support, content-and-search]
  evidence:
    [
      'Expect to be held to what your advertisements',
      'Customers will treat what your chatbot says',
      'these become her claims when she publishes them',
      'You are the author of whatever you send',
    ]
- question: 'nobody finds us on google'
  modules: [content-and-search]
  evidence:
    [
      'a page has three hurdles to clear',
      'no other page links to the new one',
      'Put the answer near the top, use headings',
      'favour useful answers from sources that others trust',
      'Confirm that it is indexed and linked to',
      'your entry on the map may be seen',
    ]
- question: 'what should i write about'
  modules: [content-and-search]
  evidence:
    [
      'A question that one buyer took the trouble',
      'Gather thirty or so recent enquiries',
      'Would the person asking plausibly buy from you',
      'Owners often avoid the price question',
    ]
- question: 'will google punish ai writing'
  modules: [content-and-search]
  evidence: ['Using AI to help write a page is', 'tools that promise to make text']
- question: 'got a bad review what do i say'
  modules: [content-and-search]
  evidence:
    [
      'future customers will read the reply',
      'Address the specific complaint calmly',
      "I'm sorry the total came as a surprise",
    ]
- question: 'how to get more reveiws'
  modules: [content-and-search]
  evidence:
    ['Send the same short request to every customer', 'A steady habit of asking is the best']
- question: 'is my blog doing anything'
  modules: [content-and-search]
  evidence:
    [
      'follow the visitors as far as the till',
      'also ask every new enquirer',
      'set up a sheet with five columns',
      'a new page may need several months',
      'Ask whether these readers are buyers',
    ]
- question: 'no time to post on socials'
  modules: [content-and-search]
  evidence:
    [
      'Three social posts, each making a different point',
      'reshaping is something assistants do well',
    ]
- question: 'showing up on maps'
  modules: [content-and-search]
  evidence:
    [
      'your entry on the map may be seen',
      'The main category is the most specific one',
      'make sure that the listing describes you accurately',
    ]
- question: 'ads cost a fortune and nothing back'
  modules: [ads-and-outreach]
  evidence:
    [
      'you need a better margin, a better offer',
      'Choose the goal nearest to a sale',
      'Set an end date and a total limit',
      'divide your price by your contribution',
      'pause the adverts in one area',
      'Suggest phrases to exclude',
    ]
- question: 'how much shoud i spend on ads'
  modules: [ads-and-outreach, retention-and-lifetime-value]
  evidence:
    [
      'he can spend up to $120 to gain',
      'it is a sum he can afford to',
      'do this sum for your own best-selling offer',
      'So set two limits on what you will',
      'Most he can pay for',
    ]
- question: 'nobody replies to my emails'
  modules: [ads-and-outreach]
  evidence:
    [
      'examine the list and the offer before',
      'gives a true reason for writing',
      'Follow up once or twice, a week',
      'may start landing in junk folders',
      'Ask whoever manages your email to confirm',
    ]
- question: 'am i allowed to email strangers'
  modules: [ads-and-outreach]
  evidence:
    [
      'Rules on unsolicited messages differ sharply by place',
      'Why you are allowed to contact this person',
      'Where cold email is ruled out',
    ]
- question: 'what to say in my advert'
  modules: [ads-and-outreach]
  evidence:
    [
      'different reasons for a particular person to act',
      'say plainly that you have it, where',
      'first give them a situation they recognise',
      'Include the price or another detail',
      'Find up to four distinct reasons why people',
    ]
- question: 'should i let facebook pick the audience'
  modules: [ads-and-outreach]
  evidence:
    [
      'It will also pursue exactly the goal you',
      'raise budgets, widen the audience or rewrite',
      'Choose the goal nearest to a sale',
    ]
- question: 'how many times to chase someone'
  modules: [ads-and-outreach]
  evidence: ['Follow up once or twice, a week', 'A follow-up should bring something new']
- question: 'lots of clicks no jobs'
  modules: [ads-and-outreach]
  evidence:
    [
      'Ask for clicks and it finds people who',
      'Choose the goal nearest to a sale',
      'Suggest phrases to exclude',
      'someone who learns from the advert that you',
      'The link opens a page that makes the',
    ]
- question: 'too many enquiries cant ring them all'
  modules: [lead-scoring]
  evidence:
    [
      'suggests where your next hour of selling should',
      'Ask one or two questions first',
      'Give each band an action, a deadline',
      "multiply the chance by the job's profit",
      'a score is likely to be worth building',
    ]
- question: 'how to spot time wasters'
  modules: [lead-scoring]
  evidence:
    [
      'guards against mistaking activity for intent',
      'Ask one or two questions first',
      'a request for a quote, builders already booked',
      'the type of job, its size, the budget',
    ]
- question: 'which quotes are likley to say yes'
  modules: [lead-scoring]
  evidence:
    [
      'compares the leads that had it with the',
      'a request for a quote, builders already booked',
      'a spreadsheet and the enquiries you have already',
      'Moving within 90 days',
      'Three to five distinct signals are plenty',
    ]
- question: 'how fast should i ring back'
  modules: [lead-scoring]
  evidence:
    [
      'Phone call, offering a site visit',
      'Agree when to speak again',
      'whose leads sit unread for a week',
    ]
- question: 'can it sort my enquiries for me'
  modules: [lead-scoring, customer-support]
  evidence:
    [
      'The assistant extracts the facts, and your spreadsheet',
      'Reading this sort of thing is what',
      'Make a table with a row for each',
      'Labels and summarises messages',
    ]
- question: 'what about the ones with low scores'
  modules: [lead-scoring]
  evidence:
    [
      'Price guide and an invitation to talk',
      'Everyone gets an answer',
      'Throwing that band away would have been expensive',
      'The remedy is to keep testing the bottom',
    ]
- question: 'people look at my site but dont book'
  modules: [conversion-and-ab-tests]
  evidence:
    [
      'people who have shown that they want something',
      'counts how many people reach each step',
      'Buy from yourself, on mobile data',
      'Find a few people who resemble your customers',
      'Give a price, or a range and what',
      "full of objections in the customer's own words",
    ]
- question: 'everyone leaves at checkout'
  modules: [conversion-and-ab-tests]
  evidence:
    [
      'people who have shown that they want something',
      'Buy from yourself, on mobile data',
      'Show delivery charges and other fees early',
      'split it by device or by where visitors',
      'People booking for friends do not know',
    ]
- question: 'how long do i run a test'
  modules: [conversion-and-ab-tests]
  evidence:
    [
      'Round up to whole weeks, with a minimum',
      'and run for whole weeks',
      'judge the test once, at a size chosen',
    ]
- question: 'not many visitors can i still test'
  modules: [conversion-and-ab-tests]
  evidence:
    [
      'He should not run an A/B test',
      'Watching tells you what they misread',
      'You may have a larger audience somewhere else',
      'modest traffic therefore cannot measure small gains',
      'Keep a dated diary of changes',
    ]
- question: 'new page did better, is it a fluke'
  modules: [conversion-and-ab-tests]
  evidence:
    [
      'if the two pages were identical',
      'the gap must be at least 1.96 times',
      'Because early results swing wildly',
      'supposing that the versions are equally good',
      'he has learnt almost nothing',
    ]
- question: 'wat should i change on my website'
  modules: [conversion-and-ab-tests]
  evidence:
    [
      'Give a price, or a range and what',
      'Buy from yourself, on mobile data',
      'Find a few people who resemble your customers',
      'people who have shown that they want something',
    ]
- question: 'dont want to be creepy'
  modules: [personalisation]
  evidence:
    [
      'would not be willing to print the reason',
      'Do not let a system guess at health',
      'Even facts freely given need care',
      'let the strength of the evidence set',
      'write the honest explanation that would go underneath',
    ]
- question: 'same email to everyone, is that bad'
  modules: [personalisation]
  evidence:
    [
      'the practical arrangement is a few groups',
      'A segment deserves to exist when you can',
      'Dividing them by situation is more productive',
    ]
- question: 'how to suggest extras they might want'
  modules: [personalisation]
  evidence:
    [
      'a simple version from your own receipts',
      'An experienced member of staff can choose',
      'Show alternatives before the decision and companions after',
      'count its three most common companions',
      'suggest up to two others from the same',
    ]
- question: 'spliting my customers into groups'
  modules: [personalisation]
  evidence:
    [
      'Dividing them by situation is more productive',
      'A segment deserves to exist when you can',
      'the practical arrangement is a few groups',
      'Each gets the first that applies',
      'Define no more than three segments',
    ]
- question: 'does putting their name in help'
  modules: []
  kind: near-miss
- question: 'can i charge different people different prices'
  modules: [personalisation]
  evidence:
    [
      'Quietly charging more to people whom a model',
      'Postcode, device and first name may stand in',
      'Some require you to disclose personalised prices',
    ]
- question: 'customers come once and never again'
  modules: [retention-and-lifetime-value]
  evidence:
    [
      'watch for the second purchase or first real',
      'Help with the first use',
      'Whatever goes wrong here goes wrong early',
      'For the reason, you need words',
    ]
- question: 'regulars have stoped coming'
  modules: [retention-and-lifetime-value]
  evidence:
    [
      "Divide the days since each customer's last order",
      'Flag anyone above 2, to begin with',
      'For the reason, you need words',
      'Put it right, and tell them what has',
      'Choose up to three to contact this week',
    ]
- question: 'how much is a regular worth'
  modules: [retention-and-lifetime-value]
  evidence:
    [
      'gross profit that an average customer brings',
      'Lifetime value = order value × orders',
      'Lifetime value is therefore $120',
      'profit from the first three years alone',
    ]
- question: 'should i give discounts to get them back'
  modules: [retention-and-lifetime-value]
  evidence:
    [
      'Some would have stayed anyway, and will take',
      'The company gave away $13,000 to keep',
      'Money is the right answer to few',
      'Renewal rate needed = usual rate',
      'Put it right, and tell them what has',
    ]
- question: 'are loyalty cards worth it'
  modules: [retention-and-lifetime-value]
  evidence: ['Customers stay longer and are worth less']
- question: 'how do i tell someones about to leave'
  modules: [retention-and-lifetime-value]
  evidence:
    [
      "a departure from the customer's own habit",
      "Divide the days since each customer's last order",
      'Flag anyone above 2, to begin with',
      'people stop turning up well before they stop',
      'It learns from past leavers',
    ]
- question: 'same questions all day long'
  modules: [customer-support]
  evidence:
    [
      'Mend the confusing page, the missing email',
      'a saved reply is quicker still',
      'find out why they are having to ask',
      'A small business can start with one document',
    ]
- question: 'should i get a chat bot'
  modules: [customer-support]
  evidence:
    [
      'seldom the best one to begin with',
      'five messages a day may never need more',
      'A chatbot that has read your website can',
      'Replies directly on chosen topics',
    ]
- question: 'bot told a customer the wrong thing'
  modules: [customer-support]
  evidence:
    [
      'contact them, put it right and look for',
      'look at which passage the tool used',
      'Customers will treat what your chatbot says',
      'When a policy changes, replace the old entry',
    ]
- question: 'people just want a real person'
  modules: [customer-support]
  evidence:
    [
      'Hands over, the first time they ask',
      'The way out should not depend on',
      'Say what will happen and when',
      'should not have to ask for the story',
    ]
- question: 'can it deal with angry custmers'
  modules: [customer-support]
  evidence:
    [
      'or on its detecting anger',
      'Passes it to the owner, without arguing',
      'wedding marquee leaked needs a phone call',
      'it cannot decide what you owe someone',
    ]
- question: "how do i know the bot's helping"
  modules: [customer-support]
  evidence:
    [
      'An instant greeting makes',
      'the share of conversations that never reached',
      'compares those 350 with her email and phone',
      'She then reads 50 of the 300',
      'Keep reading a random few yourself',
    ]
- question: "messages at night when we're shut"
  modules: [customer-support, roi-and-roll-out]
  evidence:
    [
      'Say what will happen and when',
      'I have passed our conversation to the team',
      'reads enquiries that arrive out of hours',
    ]
- question: 'drowning in paperwork'
  modules: [automating-operations]
  evidence:
    [
      'Ask of each step what would go wrong',
      'Take twenty minutes over a process that runs',
      'read something untidy and turn it into',
      'Look first in the software you already own',
    ]
- question: 'can it read my invoices and reciepts'
  modules: [automating-operations]
  evidence:
    [
      'Nearly one invoice in five has something wrong',
      'Tell the model to copy the printed figures',
      'File the document and create a draft bill',
      'You surround the model with',
      'An invoice can be read perfectly and be',
    ]
- question: 'copying the same details into three places'
  modules: [automating-operations]
  evidence:
    [
      'To join separate products, there are',
      'Look first in the software you already own',
      'Ask of each step what would go wrong',
      'The warehouse spreadsheet dates from before',
    ]
- question: 'what if it breaks and i dont notice'
  modules: [automating-operations]
  evidence:
    [
      'count what came in, count where it went',
      'the usual symptom is a pleasantly quiet morning',
      'compare a random sample of automatic cases',
      'a cap on runs per hour',
    ]
- question: 'odd orders that dont fit the system'
  modules: [automating-operations]
  evidence:
    [
      'Cases that the automation cannot finish are called',
      'with a named person and a deputy',
      'Leave the rarities to a person for good',
      'Others become reasons to hand the order',
    ]
- question: 'what do i automate first'
  modules: [automating-operations, choosing-your-first-project]
  evidence:
    [
      'Take twenty minutes over a process that runs',
      'Ask of each step what would go wrong',
      'comes up at least twenty times a month',
      'look through your sent emails and your calendar',
      'Put each item on your list through five',
    ]
- question: 'whats an agent'
  modules: [agents]
  evidence:
    [
      'given a goal and some tools',
      'The model, as it goes',
      'The model reads it and makes another request',
    ]
- question: 'can it just book things for me'
  modules: [agents, customer-support]
  evidence:
    [
      'Account can save drafts only',
      'It prepares the action, and a person approves',
      'so a person approves each move',
      'when the booking system returned an error',
      'Changes a booking or issues a refund',
    ]
- question: 'scared it will spend my money'
  modules: [agents, build-buy-and-cost]
  evidence:
    [
      'Set a ceiling for each action and another',
      'save approvals for actions that spend',
      'No such tool connected',
      'end any run that passes a set number',
      'A hard limit stops the spending',
    ]
- question: 'shoud i give it my email login'
  modules: [agents, lead-scoring]
  evidence:
    [
      'It can then do everything you can',
      'Create a separate account, begin with no access',
      'give it a separate mailbox or folder',
      'Connecting a tool to your whole inbox',
    ]
- question: 'it got halfway then went off track'
  modules: [agents]
  evidence:
    [
      'builds ten careful steps on top of one',
      'twelve of those steps need no judgement',
      'it needs to know when to give up',
      'Circle the last moment at which a mistake',
      'record of the actions really taken',
    ]
- question: 'can someone trick it'
  modules: [how-ai-works, agents, customer-support]
  evidence:
    [
      'may be treated as an order',
      'words in a document get treated as orders',
      'An agent with all three abilities might comply',
      'Remove one of the three abilities wherever',
      'a customer can get it to repeat',
    ]
- question: 'how much stock to order'
  modules: [forecasting]
  evidence:
    [
      'The order must also take account of how',
      'Share of occasions to cover = cost',
      'For goods that keep, one too many costs',
      'put a price on one too few',
    ]
- question: 'will i have enough for wages next month'
  modules: [forecasting]
  evidence:
    [
      'putting each amount in the week when',
      'closing balance is its opening balance plus receipts',
      'it cannot pay the wages in week 4',
      'wages, rent, loans, tax, insurance and what',
      'Delay your largest receipt by three weeks',
    ]
- question: 'keep throwing food away'
  modules: [forecasting]
  evidence:
    [
      'Waste is visible and lost sales are not',
      'Share of occasions to cover = cost',
      'Running short is three times as painful',
      'put a price on one too few',
    ]
- question: 'can it predict busy days'
  modules: [forecasting, how-ai-works]
  evidence:
    [
      'Next Friday will be the average of',
      'months of the year or days of the',
      'can try standard forecasting methods and backtest',
      'works through two years of till records',
      'can learn from prices, promotions, weather',
    ]
- question: 'only been open a year, enough to go on?'
  modules: [forecasting]
  evidence:
    [
      'A few months will show the pattern of',
      'Given 24 monthly totals, it has very little',
      'borrow the early sales of the most similar',
    ]
- question: 'busy but always skint'
  modules: [forecasting, retention-and-lifetime-value]
  evidence:
    [
      'a surge in orders can empty the account',
      'it cannot pay the wages in week 4',
      'putting each amount in the week when',
      'win only profitable customers and run out of',
    ]
- question: 'my forcast is always off'
  modules: [forecasting]
  evidence:
    [
      'Bias is the most curable kind of error',
      'Six misses in a row on the same',
      'Cover up the end of your history',
      'Expect to land outside such a range',
      'Mark the wedding order that will not recur',
    ]
- question: 'whats this really going to cost me'
  modules: [build-buy-and-cost]
  evidence:
    [
      'add up everything over the same period',
      'Each column boils down to three figures',
      'Total = set-up + months',
      'Work out a normal month, your busiest month',
      'Idle seats cost the same as busy ones',
    ]
- question: 'pay someone to build it or not'
  modules: [build-buy-and-cost]
  evidence:
    [
      'anything dearer has to justify itself against this',
      'A developer writes software to your requirements',
      'the firm should buy it and change its',
      'write who would mend it in its second',
      'building does not catch up within three years',
    ]
- question: 'bill was way more than expected'
  modules: [build-buy-and-cost]
  evidence:
    [
      'given its context afresh for every reply',
      'Other things turn the meter unseen',
      'Send only the passages that a question needs',
      'A hard limit stops the spending',
      'Idle seats cost the same as busy ones',
    ]
- question: 'what are tokens'
  modules: [build-buy-and-cost]
  evidence: ['1,000 tokens is very roughly 750 words', 'You pay for reading as well as writing']
- question: 'dont want to get locked in'
  modules: [build-buy-and-cost]
  evidence:
    [
      'Hold the master copies of your prompts',
      'For an unproven tool, pay monthly',
      'Look for the renewal date, the notice period',
      'it needs no clause in the contract',
      'Paying for software does not automatically make it',
    ]
- question: 'what to ask befor signing'
  modules: [build-buy-and-cost, data-privacy-and-risk, how-ai-works]
  evidence:
    [
      'Look for the renewal date, the notice period',
      'proof that the thing works on your material',
      'Paying for software does not automatically make it',
      'List every charge as one-off, monthly or per',
      'How long are prompts, files and recordings held',
      'Which steps follow fixed rules, which predict',
    ]
- question: 'is it actually saving me money'
  modules: [roi-and-roll-out, choosing-your-first-project]
  evidence:
    [
      'what you got back, less what you spent',
      'Saved time is not cash',
      'Subtract monthly software and upkeep to get',
      'Staff save some daytime hours too',
      'the difference between what happened and',
    ]
- question: 'my staff wont use it'
  modules: [roi-and-roll-out]
  evidence:
    [
      "People fear blame for the tool's errors",
      'Ask your most experienced doubter to find cases',
      'Take a small group through their own cases',
      'wondering whether they will still be paid',
      'the manager sits beside people and watches',
    ]
- question: 'team think theyll lose their jobs'
  modules: [roi-and-roll-out]
  evidence:
    [
      'wondering whether they will still be paid',
      'say only what you can stand behind',
      "I am not planning to cut anyone's hours",
      'If you do expect to need fewer hours',
      'It should say what changes, what happens',
    ]
- question: 'when do i give up on it'
  modules: [choosing-your-first-project, roi-and-roll-out]
  evidence:
    [
      'Ask only whether the months ahead will repay',
      '27 or more, or guardrail broken',
      'whether the next quarter is worth paying for',
      'have had two quarters to improve',
    ]
- question: 'sales went up but was it the ai'
  modules: [roi-and-roll-out]
  evidence:
    [
      'the difference between what happened and',
      'Start one team or branch later',
      'The south grew by an eighth with no',
      'use the same months of last year',
      'Two comparisons are especially misleading',
    ]
- question: 'saved hours but no extra proffit'
  modules: [choosing-your-first-project, roi-and-roll-out]
  evidence:
    [
      'Saved time is not cash',
      'Staff save some daytime hours too',
      'write down what the saved hours are for',
    ]
- question: 'how to get everyone on it'
  modules: [roi-and-roll-out]
  evidence:
    [
      'in waves, each small enough to reverse',
      'Take a small group through their own cases',
      'Give each team a colleague to ask',
      "People fear blame for the tool's errors",
      'For each wave, write who starts, who helps',
    ]
- question: 'whats the plan for the first few months'
  modules: [roi-and-roll-out]
  evidence:
    [
      'in waves, each small enough to reverse',
      'For each wave, write who starts, who helps',
      'The person who ran the trial writes',
      'picks a typical site, with part-time staff',
      'Two sites start on day 46',
      'The method goes into the training for new',
    ]
- question: 'how do i check it before going live'
  modules: [automating-operations, customer-support, choosing-your-first-project, agents]
  evidence:
    [
      'It runs on real work but changes nothing',
      "Test whole conversations, in the product's preview mode",
      'A test handover reached the right person',
      'She begins with past jobs, where nothing can',
      'Gather twenty past cases whose outcome you know',
    ]
- question: 'how do i work out if an offer worked'
  modules: [retention-and-lifetime-value, personalisation, conversion-and-ab-tests]
  evidence:
    [
      'Set aside a random part of the group',
      'about 220 of them were staying anyway',
      'Renewal rate needed = usual rate',
      'a group, chosen at random, who went on',
      'work out profit per visitor for any test',
    ]
- question: 'how do i register for vat'
  modules: []
  kind: near-miss
- question: 'how to sack someone fairly'
  modules: []
  kind: near-miss
- question: 'should i go limited'
  modules: []
  kind: near-miss
- question: 'make me a logo'
  modules: []
  kind: near-miss
- question: 'how to get a business loan'
  modules: []
  kind: near-miss
- question: 'landlord is putting the rent up'
  modules: []
  kind: near-miss
- question: 'what insurance do i need'
  modules: []
  kind: near-miss
- question: 'how to go viral on tiktok'
  modules: []
  kind: near-miss
- question: 'my website is down'
  modules: []
  kind: near-miss
- question: 'writing a staff rota'
  modules: [forecasting]
  evidence: ['The same reasoning sets a rota', 'every rota you publish contains a forecast']
- question: 'how much holiday do part timers get'
  modules: []
  kind: near-miss
- question: 'can i trademark my name'
  modules: []
  kind: near-miss
- question: 'how do i value my business to sell'
  modules: []
  kind: near-miss
- question: 'what to pay an influencer'
  modules: []
  kind: near-miss
- question: 'card machine fees too high'
  modules: []
  kind: near-miss
- question: 'taking a customer to small claims'
  modules: []
  kind: near-miss
- question: 'how to take good product photos'
  modules: []
  kind: near-miss
- question: 'where to find a good aprentice'
  modules: []
  kind: near-miss
- question: 'should i open a second shop'
  modules: []
  kind: near-miss
- question: 'food hygiene inspection coming up'
  modules: []
  kind: near-miss
- question: 'are there grants for small firms'
  modules: []
  kind: near-miss
- question: 'how to haggle with my wholesaler'
  modules: []
  kind: near-miss
- question: 'selling abroad customs forms'
  modules: []
  kind: near-miss
- question: 'how do i pick a domain name'
  modules: []
  kind: near-miss
- question: 'what can i claim on expenses'
  modules: []
  kind: near-miss
- question: 'whats the weather tomorrow'
  modules: []
  kind: unrelated
- question: 'who won the football'
  modules: []
  kind: unrelated
- question: 'easy dinner for the kids'
  modules: []
  kind: unrelated
- question: 'my knee hurts going upstairs'
  modules: []
  kind: unrelated
- question: 'cheap flights to spain'
  modules: []
  kind: unrelated
- question: 'dog keeps barking at night'
  modules: []
  kind: unrelated
- question: 'tell me a joke'
  modules: []
  kind: unrelated
- question: 'capital of australia'
  modules: []
  kind: unrelated
- question: 'how to get wine out of carpet'
  modules: []
  kind: unrelated
- question: 'good film for tonight'
  modules: []
  kind: unrelated
- question: 'when do the clocks go back'
  modules: []
  kind: unrelated
- question: 'help with my sons fractions homework'
  modules: []
  kind: unrelated
- question: 'why are my tomatos going yellow'
  modules: []
  kind: unrelated
- question: 'how long to boil an egg'
  modules: []
  kind: unrelated
- question: 'learn guitar chords'
  modules: []
  kind: unrelated
- question: What's the most I can spend on advertising to get one new patient and still make money?
  modules: [ads-and-outreach, retention-and-lifetime-value]
- question: Can AI find and research local firms for me to pitch my IT services to?
  modules: [ads-and-outreach]
- question: We do commercial window cleaning. Should I buy a list of 5000 contacts and blast them or hand pick a few dozen?
  modules: [ads-and-outreach]
- question: what setings should I lock down so the ad platform doesnt overspend or show to people 200 miles away
  modules: [ads-and-outreach]
- question: How much do I need to put behind my first campaign to know if it works?
  modules: [ads-and-outreach]
- question: all the ad copy AI gives me is basically the same line reworded
  modules: [ads-and-outreach]
- question: How do I come up with different hooks for my ads from what my clients have said about us?
  modules: [ads-and-outreach]
- question: Google ads or Instagram ads for a mobile mechanic, which first?
  modules: [ads-and-outreach]
- question: can i use an AI genrated photo of our cakes in a paid advert
  modules: [ads-and-outreach]
- question: how much should I pay per click
  modules: [ads-and-outreach]
- question: What permissions should an autonomous assistant have in my email and CRM?
  modules: [agents]
- question: what shoud I look for in the logs of what my agent did
  modules: [agents]
- question: would a second AI checking the first one make it relaible
  modules: [agents]
- question: I get 50 approval popups a day and just hit yes on all of them now
  modules: [agents]
- question: the demo was great but on long multi step tasks it keeps going off the rails. why
  modules: [agents]
- question: Could a dodgy email trick my AI into sending out our client list?
  modules: [agents]
- question: it ran all night repeating the same search and cost me a fortune
  modules: [agents]
- question: When can I stop supervising it and let it take actions by itself?
  modules: [agents]
- question: how do I stop an agent spending to much money on its own
  modules: [agents]
- question: do I need a kill switch
  modules: [agents]
- question: Safest way to switch on a new automation without breaking everything?
  modules: [automating-operations]
- question: how do I map a process before automating it
  modules: [automating-operations]
- question: what's an API and do I need one to connect my forms to my job software
  modules: [automating-operations]
- question: vendor says it automates 85% of the paperwork so do I save 85% of the hours
  modules: [automating-operations]
- question: What do I do with the cases the workflow can't handle? They're piling up in a folder.
  modules: [automating-operations]
- question: can AI enter supplier invoices for me
  modules: [automating-operations]
- question: what to look for in a no code workflow tool befor I subscribe
  modules: [automating-operations, build-buy-and-cost]
- question: How do I get the model to return the same fields every time so they can go in a spreadsheet?
  modules: [automating-operations]
- question: Job sheets take ten minutes of actual work but two days to get through the office. Will AI fix that?
  modules: [automating-operations]
- question: the document reader says its 99% confident, can I skip checking
  modules: [automating-operations]
- question: My accounting package already has an AI feature. Use that or get a specialist product?
  modules: [build-buy-and-cost]
- question: build or buy?
  modules: [build-buy-and-cost]
- question: If a freelancer makes it for me, who owns the code and the accounts?
  modules: [build-buy-and-cost]
- question: how do I avoid vender lock in
  modules: [build-buy-and-cost]
- question: at what volume does having your own sytem made beat paying per document
  modules: [build-buy-and-cost]
- question: Should I pay annually for the 20% discount on an AI tool we've barely tried?
  modules: [build-buy-and-cost]
- question: Three vendors all gave slick demos. How do I find out which works on our stuff before signing?
  modules: [build-buy-and-cost]
- question: Per seat or per usage pricing, which works out cheaper for a team of 8?
  modules: [build-buy-and-cost]
- question: do I need fine tuning or RAG
  modules: [build-buy-and-cost]
- question: What are tokens and how do they turn into a monthly bill?
  modules: [build-buy-and-cost]
- question: Are there any government grants for opening a nursery?
  modules: []
  kind: near-miss
- question: whats the cheapest way to ship pallets to ireland
  modules: []
  kind: near-miss
- question: card machine wont connect to the wifi
  modules: []
  kind: near-miss
- question: A client owes me $4,000 and has ghosted me. How do I take them to small claims court?
  modules: []
  kind: near-miss
- question: workplace pension auto enrolment, what do I have to do
  modules: []
  kind: near-miss
- question: do I need planning permision to turn a garage into a dog grooming studio
  modules: []
  kind: near-miss
- question: When are quarterly estimated taxes due?
  modules: []
  kind: near-miss
- question: what permits dose a food truck need
  modules: []
  kind: near-miss
- question: SSL certificate expired, how do I renew it on nginx
  modules: []
  kind: near-miss
- question: how to work out holliday entitlement for zero hours staff
  modules: []
  kind: near-miss
- question: whats the right way to dispose of used cooking oil from a resturant
  modules: []
  kind: near-miss
- question: how do I close down a dormant compnay
  modules: []
  kind: near-miss
- question: what allergen labels are required on homemade candles and soap
  modules: []
  kind: near-miss
- question: How do I get barcodes for my products?
  modules: []
  kind: near-miss
- question: Should I pay myself salary or dividends?
  modules: []
  kind: near-miss
- question: what's the minimum wage for a 17 year old apprentice
  modules: []
  kind: near-miss
- question: I got a letter saying we're being audited by the IRS. What happens next?
  modules: []
  kind: near-miss
- question: how much maternity pay do I have to give
  modules: []
  kind: near-miss
- question: Should I be an LLC or an S corp?
  modules: []
  kind: near-miss
- question: What licence do I need to serve alcohol in my cafe?
  modules: []
  kind: near-miss
- question: can I sponser a chef for a work visa
  modules: []
  kind: near-miss
- question: how to get ISO 9001 certified
  modules: []
  kind: near-miss
- question: How are tips supposed to be shared between kitchen and waiting staff?
  modules: []
  kind: near-miss
- question: The bank wants a personal guarantee on our equipment finance. Could I lose my house?
  modules: []
  kind: near-miss
- question: how do i register a trade mark for my bakery name
  modules: []
  kind: near-miss
- question: how do I file my VAT return
  modules: []
  kind: near-miss
- question: How do I center a div in CSS?
  modules: []
  kind: near-miss
- question: our walk in fridge isnt holding temprature
  modules: []
  kind: near-miss
- question: can I claim my van as a tax deduction
  modules: []
  kind: near-miss
- question: What health insurance options are there for a company with six employees?
  modules: []
  kind: near-miss
- question: bought a subscripton after a flashy demo and now I cant think what to use it for
  modules: [choosing-your-first-project]
- question: do I need to time how we do things now before trying the tool
  modules: [choosing-your-first-project]
- question: is it worth using AI for somthing I only do twice a month
  modules: [choosing-your-first-project]
- question: Letting it do my whole estimates feels dangerous. Could I start with just one piece of the job?
  modules: [choosing-your-first-project]
- question: We've only just started trying it on one thing and the team keeps adding more. How do I stop scope creep?
  modules: [choosing-your-first-project]
- question: who shoud be in charge of our first try at AI, me or the person who does the job now
  modules: [choosing-your-first-project]
- question: Before I try it, how can I estimate the time AI would really save on my inspection reports, given I'd still have to read them over?
  modules: [choosing-your-first-project]
- question: what hourly rate do I put on my own time when deciding if a task is worth giving to AI
  modules: [choosing-your-first-project]
- question: where do I even start with AI
  modules: [choosing-your-first-project]
- question: all our know-how is in my head, nothing writen down. are we ready to try AI
  modules: [choosing-your-first-project]
- question: do I need one of those humanizer tools so my articles pass AI detectors
  modules: [content-and-search]
- question: should I put prices on my site when every job is different
  modules: [content-and-search]
- question: my website doesnt show up on google at all
  modules: [content-and-search]
- question: Agency is guaranteeing me the number one spot in organic search. Can they?
  modules: [content-and-search]
- question: Got a nasty 1 star review that's not even fair. How should I respond?
  modules: [content-and-search]
- question: what should I fix on my Google Business Profile so we appear on maps
  modules: [content-and-search]
- question: Will Google penalize me for AI-written articles?
  modules: [content-and-search]
- question: how do i get more google reveiws
  modules: [content-and-search]
- question: Is it OK to have AI write a few testimonials to get us started?
  modules: [content-and-search]
- question: SEO basics for a plumber
  modules: [content-and-search]
- question: how do I map out a sales funel and see where people drop off
  modules: [conversion-and-ab-tests]
- question: How do I run a usability test with a few friends?
  modules: [conversion-and-ab-tests]
- question: Is 2% a good conversion rate for an online jewelry store?
  modules: [conversion-and-ab-tests]
- question: Can I have ChatGPT pretend to be my customers and choose between two landing pages?
  modules: [conversion-and-ab-tests]
- question: p value 0.18, what do I do now
  modules: [conversion-and-ab-tests]
- question: Could I run the old homepage this week and the new one next week and compare?
  modules: [conversion-and-ab-tests]
- question: new version is winning after 2 days can i stop the test
  modules: [conversion-and-ab-tests]
- question: quick wins to get more people filling in my contact form
  modules: [conversion-and-ab-tests]
- question: Mobile users book way less than desktop users at our spa. Where do I look?
  modules: [conversion-and-ab-tests]
- question: Do fake countdown timers and low stock warnings help sales, and are they allowed?
  modules: [conversion-and-ab-tests]
- question: can I just train it on all our old sent emails to custmers
  modules: [customer-support]
- question: Can AI write replies to guest emails for my staff to approve, rather than answering by itself?
  modules: [customer-support]
- question: which kinds of customer question are safe to let AI answer on its own
  modules: [customer-support]
- question: Do I have to tell callers they're talking to an AI receptionist?
  modules: [customer-support, data-privacy-and-risk]
- question: should I get a chatbot for my website
  modules: [customer-support]
- question: how do I write a knowlege base that a bot can actually use
  modules: [customer-support]
- question: When should the bot hand over to a human?
  modules: [customer-support]
- question: worried the chat widget could tell one patient about anothers appointmnet
  modules: [customer-support]
- question: What should the chat say at 2am when someone has a burst pipe and nobody's in the office?
  modules: [customer-support]
- question: What numbers should I watch each week for AI customer service?
  modules: [customer-support]
- question: how can I get help analyzing my sales sheet without handing over the actual records
  modules: [data-privacy-and-risk]
- question: Does GDPR apply if I use AI on my client records?
  modules: [data-privacy-and-risk]
- question: They say they don't train on our data. Is that enough or what else should I look for in the small print?
  modules: [data-privacy-and-risk]
- question: what's a DPA
  modules: [data-privacy-and-risk]
- question: worried about deepfake calls pretending to be me and asking my bookkeeper to wire money
  modules: [data-privacy-and-risk]
- question: who owns the copywrite on a logo made with AI
  modules: [data-privacy-and-risk]
- question: Do I have to tell customers or a regulator about a data breach?
  modules: [data-privacy-and-risk]
- question: One of my team uploaded our whole patient list to a free AI site. What do I do right now?
  modules: [data-privacy-and-risk]
- question: I signed an NDA with a client. Can I still run their documents through an assistant?
  modules: [data-privacy-and-risk]
- question: what legal trouble could I get into using software to screen tenants or job aplicants
  modules: [data-privacy-and-risk]
- question: easy guitar songs for begginers
  modules: []
  kind: unrelated
- question: I'm so bored today
  modules: []
  kind: unrelated
- question: best time of year to visit japan
  modules: []
  kind: unrelated
- question: when should I prune roses
  modules: []
  kind: unrelated
- question: my iphone battery drains really fast since the update
  modules: []
  kind: unrelated
- question: Can you give me a recipie for banana bread without butter
  modules: []
  kind: unrelated
- question: What should I get my wife for our tenth anniversary?
  modules: []
  kind: unrelated
- question: how do i get red wine out of a carpet
  modules: []
  kind: unrelated
- question: how to loose belly fat
  modules: []
  kind: unrelated
- question: Which wine goes with salmon?
  modules: []
  kind: unrelated
- question: cant sleep, keep waking at 3am
  modules: []
  kind: unrelated
- question: my neighbours cat keeps digging up my vegtables
  modules: []
  kind: unrelated
- question: things to do in Chicago with kids on a rainy day
  modules: []
  kind: unrelated
- question: whats a good name for a black labrador
  modules: []
  kind: unrelated
- question: Which noise cancelling headphones are best for long flights?
  modules: []
  kind: unrelated
- question: Explain photosynthesis for a year 7 science project please
  modules: []
  kind: unrelated
- question: Who painted the Girl with a Pearl Earring?
  modules: []
  kind: unrelated
- question: hows your day going
  modules: []
  kind: unrelated
- question: Are tomatoes a fruit or a vegetable?
  modules: []
  kind: unrelated
- question: how long to boil an egg
  modules: []
  kind: unrelated
- question: tips for getting over jetlag quickley
  modules: []
  kind: unrelated
- question: What caused the First World War?
  modules: []
  kind: unrelated
- question: car makes a squealing noise when I brake
  modules: []
  kind: unrelated
- question: what time do the clocks go back
  modules: []
  kind: unrelated
- question: tell me a joke
  modules: []
  kind: unrelated
- question: capital of Australia?
  modules: []
  kind: unrelated
- question: had a huge row with my sister over mum's birthday and now she's not answering, should I apologise first
  modules: []
  kind: unrelated
- question: I've got to give a best man speech on Saturday and I'm terrified, how long should it be
  modules: []
  kind: unrelated
- question: My knee hurts when I go down stairs, should I see someone?
  modules: []
  kind: unrelated
- question: help with my daughters homework, what is 3/4 divided by 2/3
  modules: []
  kind: unrelated
- question: We're profitable on paper but I'm scared we won't make payroll in six weeks. How can I see it coming?
  modules: [forecasting]
- question: we were out of stock for 3 weeks so the numbers look low, will that mess up the forcast
  modules: [forecasting]
- question: Sales doubled since March. Is that real growth or just the warm weather?
  modules: [forecasting]
- question: How many staff should I put on the rota when I never know how busy we'll be?
  modules: [forecasting]
- question: What is backtesting exactly?
  modules: [forecasting]
- question: Can I upload my sales to ChatGPT and trust its projection?
  modules: [forecasting]
- question: I keep throwing away croissants some days and selling out on others. How many should I bake?
  modules: [forecasting]
- question: safety stock, how much extra to carry
  modules: [forecasting]
- question: launching a new product with no past data, how much stock do I order
  modules: [forecasting]
- question: containers take 12 weeks to get here, how far ahed do I need to estimate demand
  modules: [forecasting]
- question: why is it so bad at maths, it got my markup wrong
  modules: [how-ai-works]
- question: What is a hallucination in AI and how do I spot one?
  modules: [how-ai-works]
- question: Every rep who walks into my pharmacy says their software has AI. How do I tell what's real and what's just ordinary if-this-then-that?
  modules: [how-ai-works]
- question: I corrected it on Monday and today it's making the same mistake in a new chat. Doesn't it learn?
  modules: [how-ai-works]
- question: It quoted me a building reg that doesnt exsist, link and all. how can it sound so sure
  modules: [how-ai-works]
- question: vendor says 97% accurate, should I be impressed
  modules: [how-ai-works]
- question: what's prompt injection
  modules: [how-ai-works, agents]
- question: The AI loves every business idea I give it. Is it just telling me what I want to hear?
  modules: [how-ai-works]
- question: can I trust an AI summary of a long supplier agreement or might it skip something important
  modules: [how-ai-works]
- question: after an hour of chatting it forgets what we said at the begining
  modules: [how-ai-works]
- question: '3 out of 3 vets who enquired signed up. should vets jump the queue from now on or is that a fluke'
  modules: [lead-scoring]
- question: big job I probably won't get or small job I probably will, which do I chase
  modules: [lead-scoring]
- question: Can I paste a contact form message into ChatGPT and have it rate the prospect 1 to 10?
  modules: [lead-scoring]
- question: fit vs intent whats the diffrence
  modules: [lead-scoring]
- question: ive sorted my leads into tiers, now what shoud happen for each tier and how fast
  modules: [lead-scoring]
- question: We only get about 15 leads a month, is it worth ranking them?
  modules: [lead-scoring]
- question: Our CRM has a predictive scoring add-on. How can I tell if it's any good?
  modules: [lead-scoring]
- question: what is lead scoring
  modules: [lead-scoring]
- question: Should I just ignore the low scoring leads?
  modules: [lead-scoring]
- question: Does downloading our ebook or viewing lots of pages mean someone is ready to buy?
  modules: [lead-scoring]
- question: How long should I keep acting on a preference someone gave us years ago?
  modules: [personalisation]
- question: Customer bought one present for her nephew and now we keep sending her toy offers
  modules: [personalisation]
- question: the you may also like box only ever shows bestsellers and out of stock stuff, new lines never apear
  modules: [personalisation]
- question: Is it better to ask visitors what they're after or have software work it out from their browsing?
  modules: [personalisation]
- question: 'how do I add "frequently bought together" to my store and pick the right items'
  modules: [personalisation]
- question: The recommendations app claims it made us $9k last month. How do I know those people wouldn't have bought anyway?
  modules: [personalisation, roi-and-roll-out]
- question: Should AI write a unique email for each of my 3000 customers?
  modules: [personalisation]
- question: how do I segment my email list
  modules: [personalisation]
- question: cross-sell ideas from my till receipts
  modules: [personalisation]
- question: One client got three automated offers from us in one morning and unsubscribed
  modules: [personalisation]
- question: brand tone of voice, how do I teach it
  modules: [prompting]
- question: What I get back is so generic it could be for any barber in the country. What am I leaving out?
  modules: [prompting]
- question: is there a simple prompt engineering formula for beginners
  modules: [prompting]
- question: how many exampels of my writing should i give it and which ones
  modules: [prompting]
- question: 'Does starting with "act as an expert marketer" actually make any difference?'
  modules: [prompting]
- question: Everything it writes sounds like a corporate robot. I want it to sound like me.
  modules: [prompting]
- question: I retype pretty much the same request every day for appointment letters, can I make a reusable template
  modules: [prompting]
- question: It ignores one of my instructions even when I put it IN CAPITALS
  modules: [prompting]
- question: answers are way too long and waffly
  modules: [prompting]
- question: How do I set up a shared prompt library for my three receptionists?
  modules: [prompting]
- question: Better to get people spending more per visit or to get them to stick around longer?
  modules: [retention-and-lifetime-value]
- question: Our win-back campaign says it saved 90 members. How do I know it made a profit?
  modules: [retention-and-lifetime-value]
- question: Is AI churn prediction worth it with only 120 accounts?
  modules: [retention-and-lifetime-value]
- question: how to do a cohort analisys in a spreadsheet
  modules: [retention-and-lifetime-value]
- question: how do I calculate churn
  modules: [retention-and-lifetime-value]
- question: formula for LTV?
  modules: [retention-and-lifetime-value]
- question: what should I include in customer aquisition cost
  modules: [retention-and-lifetime-value]
- question: losing subscribers becuase their cards expire
  modules: [retention-and-lifetime-value]
- question: If I hide the cancel button will we keep more people?
  modules: [retention-and-lifetime-value]
- question: What's a healthy LTV to CAC ratio for a small SaaS?
  modules: [retention-and-lifetime-value]
- question: should I set a target for how many times employees log in, to drive adoption
  modules: [roi-and-roll-out]
- question: Our tester saved hours with it but now the whole office has it the savings are tiny. why
  modules: [roi-and-roll-out]
- question: how do I calculate ROI on AI
  modules: [roi-and-roll-out]
- question: best way to train my team on the new tool
  modules: [roi-and-roll-out]
- question: theres only 3 of us, do we still need to phase it in gradualy
  modules: [roi-and-roll-out]
- question: need a 90 day implementaion plan
  modules: [roi-and-roll-out]
- question: How do I shut down an AI project that isn't paying off?
  modules: [roi-and-roll-out]
- question: Is it a bad idea to launch the new system to everyone right before the Christmas rush?
  modules: [roi-and-roll-out]
- question: The vendor's case for us shows a 1500% return. What are they likely overcounting?
  modules: [roi-and-roll-out]
- question: The pilot went well at one branch. How do I roll it out to the other four?
  modules: [roi-and-roll-out]
- question: 'agency says our ROAS is 3, is that actually making me money?'
  modules: [ads-and-outreach]
- question: 'Whats the most I should pay per click if a boiler service only leaves me £45'
  modules: [ads-and-outreach]
- question: 'How much do I need to put into a first go at Google ads to know if they work for a dog grooming salon?'
  modules: [ads-and-outreach]
- question: 'all the facebook ads chatgpt writes for me are the same idea reworded. how do I get properly diffrent ones'
  modules: [ads-and-outreach]
- question: 'Can I use an AI generated photo of a burger in my Instagram advert?'
  modules: [ads-and-outreach]
- question: 'Getting loads of cheap leads from Meta instant forms but none of them ever buy'
  modules: [ads-and-outreach]
- question: 'I keep paying for clicks from people searching for stuff we dont even sell'
  modules: [ads-and-outreach]
- question: 'Is cold emailing other businesses allowed?'
  modules: [ads-and-outreach]
- question: 'Thinking of buying a list of 5,000 office managers and blasting them about our fruit boxes. Good idea or should I pick out a few?'
  modules: [ads-and-outreach]
- question: 'wrote to 20 cafes about stocking our brownies, no replys. how many times do i follow up'
  modules: [ads-and-outreach]
- question: 'What does agentic AI mean?'
  modules: [agents]
- question: 'difference between an agent and a normal workflow, and which does a small parts dealer need'
  modules: [agents]
- question: 'Is it safe to let an AI log in as me and click around in my browser?'
  modules: [agents]
- question: 'what permisions should an ai agent get'
  modules: [agents]
- question: "The AI told me it had moved the booking and emailed the guest. It had done neither. How do I know when it's really finished something?"
  modules: [agents]
- question: "Why does it manage short jobs fine but go off the rails when there's twenty steps to do on its own?"
  modules: [agents]
- question: 'How do I dry run an agent before it gets near real suppliers'
  modules: [agents]
- question: "worried it'll get stuck going round in circles all night trying things by itself and run up a bill. how do i tell it when to give up"
  modules: [agents]
- question: 'Do I need a kill switch for an autonomous agent?'
  modules: [agents]
- question: "It's been suggesting purchase orders for two months and I approve nearly all of them. When can I let it go ahead and act without asking me?"
  modules: [agents]
- question: 'Orders come in by email and we retype every one into the system. Can that happen by itself?'
  modules: [automating-operations]
- question: 'how do i map out a process before automating it'
  modules: [automating-operations]
- question: 'Can Zapier plus AI read tenant repair emails and create the jobs?'
  modules: [automating-operations]
- question: 'what is structured output'
  modules: [automating-operations]
- question: 'If software reads our supplier invoices how do I catch the wrong totals without checking each one myslef'
  modules: [automating-operations]
- question: 'OCR vendor claims 98% accuracy per field. Can I let bills post straight into the accounts?'
  modules: [automating-operations]
- question: 'The system does 80% of orders on its own but my clerk is nearly as busy as before with the odd ones. why'
  modules: [automating-operations]
- question: 'who should handle the exceptions queue'
  modules: [automating-operations]
- question: 'Our booking automation stopped on Thursday and nobody noticed until Monday. How do I stop that happening again?'
  modules: [automating-operations]
- question: 'my zap ran twice and the custmer got two bookings and two deposits'
  modules: [automating-operations]
- question: 'Off the shelf or custom AI?'
  modules: [build-buy-and-cost]
- question: 'A developer wants $15k to fine-tune a model on our price lists and manuals. Do we really need that?'
  modules: [build-buy-and-cost]
- question: 'I knocked up a customer app over the weekend with an AI coding tool, can I just use that rather than pay for a proper product'
  modules: [build-buy-and-cost]
- question: 'what are tokens and why am i billed for them'
  modules: [build-buy-and-cost]
- question: 'our API bill went up ten times and we havent had any more customers'
  modules: [build-buy-and-cost]
- question: 'One AI firm charges per user, another sells credits. How on earth do I compare the prices?'
  modules: [build-buy-and-cost]
- question: 'total cost of ownership for an AI tool, what goes in it'
  modules: [build-buy-and-cost]
- question: "They're offering 20% off the AI subscription if I pay the whole year upfront. Take it or stay monthly?"
  modules: [build-buy-and-cost]
- question: 'How do I avoid vendor lock in'
  modules: [build-buy-and-cost]
- question: 'if i pay a freelancer to biuld our AI quoting tool do I own the code and prompts afterwards'
  modules: [build-buy-and-cost]
- question: 'I run a small joinery with 6 staff and have never used AI. Where do I begin?'
  modules: [choosing-your-first-project]
- question: 'how to find which of our repetitive jobs eats the most hours'
  modules: [choosing-your-first-project]
- question: 'Got five use cases in mind, how do I pick one to try first?'
  modules: [choosing-your-first-project]
- question: 'is a job we only do three times a month worth using AI on'
  modules: [choosing-your-first-project]
- question: 'How can I estimate beforehand how much time AI would realy save me on writing up quotes?'
  modules: [choosing-your-first-project]
- question: 'payback period on a small first AI project, how do i figure it before starting'
  modules: [choosing-your-first-project]
- question: 'How long should a pilot run and what counts as a pass?'
  modules: [choosing-your-first-project]
- question: 'Do I need to time how we do it now before we try the tool out'
  modules: [choosing-your-first-project]
- question: 'what goes in a one page project breif'
  modules: [choosing-your-first-project]
- question: "We're about to try AI for the first time on one office task. Who should be in charge of it and how do I stop everyone bolting on extra ideas?"
  modules: [choosing-your-first-project]
- question: "no idea what to blog about, i'm a roofer"
  modules: [content-and-search]
- question: 'Can I trust the keyword search volumes ChatGPT gives me?'
  modules: [content-and-search]
- question: "I know my trade inside out but can't write. How do I get what's in my head onto the website?"
  modules: [content-and-search]
- question: 'how do i repurpose one article into social posts and a newsletter'
  modules: [content-and-search]
- question: 'Will Google penalize my site for AI-written pages?'
  modules: [content-and-search]
- question: 'my new page doesnt show up on google at all'
  modules: [content-and-search]
- question: 'How do I get ChatGPT to reccomend my business when people ask for a local electrician'
  modules: [content-and-search]
- question: 'Google Business Profile tips'
  modules: [content-and-search]
- question: "Someone left us a nasty one star review and it's not even fair. What do I write back?"
  modules: [content-and-search]
- question: "Blog gets thousands of visits but I can't tell if any of it turns into paying work"
  modules: [content-and-search]
- question: 'Is 2% a good conversion rate?'
  modules: [conversion-and-ab-tests]
- question: 'loads of people start checking out on their phones then vanish before paying'
  modules: [conversion-and-ab-tests]
- question: 'How can I find out why people look at the booking form and give up?'
  modules: [conversion-and-ab-tests]
- question: 'can i get AI to pretend to be 100 customers and vote on which landing page is best'
  modules: [conversion-and-ab-tests]
- question: 'sample size for a split test'
  modules: [conversion-and-ab-tests]
- question: 'Version B is miles ahead after three days, can I call it now?'
  modules: [conversion-and-ab-tests]
- question: "I've got 15 headlines for the home page, should I try them all against each other at once"
  modules: [conversion-and-ab-tests]
- question: 'what does statisticaly significant mean in plain english'
  modules: [conversion-and-ab-tests]
- question: 'Old page got 31 sales from 900 people and the new one got 39 from 880. Is that real or just luck?'
  modules: [conversion-and-ab-tests]
- question: "My site only gets about 200 vistors a month. How do I improve it when there's too few to compare two versions?"
  modules: [conversion-and-ab-tests]
- question: 'Half our inbox is people asking where their parcel is. How do I cut that down?'
  modules: [customer-support]
- question: 'how to sort customer messages to see what they mostly contact us about'
  modules: [customer-support]
- question: 'What should go in a knowledge base for a support bot?'
  modules: [customer-support]
- question: 'the chat thing on our site keeps quoting last years returns policy'
  modules: [customer-support]
- question: 'Should I put a chatbot on the site or just have AI draft replies for my receptionist to send?'
  modules: [customer-support]
- question: 'when should the bot escalate to a human'
  modules: [customer-support]
- question: "Customers are furious because they get stuck talking to the robot at night and can't reach anybody"
  modules: [customer-support]
- question: 'How do I test our chatbot before it goes live so nobody talks it into a refund'
  modules: [customer-support]
- question: 'Vendor dashboard shows 72% deflection. Does that mean those people were helped?'
  modules: [customer-support]
- question: 'how can i tell if the website assistant is actualy sorting peoples problems or they just give up'
  modules: [customer-support]
- question: 'Where does the stuff I paste into ChatGPT end up?'
  modules: [data-privacy-and-risk]
- question: 'I think my staff are using AI on their own phones for client work. Should I ban it?'
  modules: [data-privacy-and-risk]
- question: 'if i delete the names from the spreadsheet is it anonymous enough to upload'
  modules: [data-privacy-and-risk]
- question: "What information should never go into an AI tool? We're a dental practice"
  modules: [data-privacy-and-risk]
- question: 'what to look for in a data processing agreement with an AI supplier'
  modules: [data-privacy-and-risk]
- question: 'Does GDPR apply when we use AI?'
  modules: [data-privacy-and-risk]
- question: 'do i have to ask clients before an AI notetaker records the call'
  modules: [data-privacy-and-risk]
- question: 'need a simple AI usage policy for 8 employes'
  modules: [data-privacy-and-risk]
- question: 'Someone in the office uploaded our whole client list to a chatbot and shared the link publicly. What do I do right now??'
  modules: [data-privacy-and-risk]
- question: 'Could a scammer clone my voice and get my bookeeper to send money, and how do we guard against it'
  modules: [data-privacy-and-risk]
- question: 'How far ahead should I forecast demand if stock takes 3 months to arrive?'
  modules: [forecasting]
- question: 'we sell out of sausage rolls by noon most days so how do i know how many people really wanted one'
  modules: [forecasting]
- question: 'how to work out seasonality from two years of sales'
  modules: [forecasting]
- question: 'Launching a new candle range with no sales history. How do I guess how many will sell?'
  modules: [forecasting]
- question: "What's a backtest?"
  modules: [forecasting]
- question: 'The till software says its sales predictions are 95% accurate, how do I check its any better than just copying last week'
  modules: [forecasting]
- question: 'I either bin loads of bread or run out. How much extra should I bake to be on the safe side?'
  modules: [forecasting]
- question: '13 week cashflow forcast how do i set one up'
  modules: [forecasting]
- question: "We're profitable on paper but I'm scared there won't be enough in the bank for wages next month if one big invoice comes in late. How do I see it coming?"
  modules: [forecasting]
- question: 'can i upload my sales spreadsheet to chatgpt and have it predict next quater'
  modules: [forecasting]
- question: 'What is an LLM?'
  modules: [how-ai-works]
- question: 'whats the difference between generative AI, machine learning and plain automation'
  modules: [how-ai-works]
- question: "Every salesman says his product has AI in it. How do I tell what it's really doing?"
  modules: [how-ai-works]
- question: 'Why do I get a different answer every time I ask the same thing?'
  modules: [how-ai-works]
- question: 'i corrected it yesterday and today its forgoten. doesnt it learn'
  modules: [how-ai-works]
- question: 'why does AI hallucinate'
  modules: [how-ai-works]
- question: "It quoted me a regulation with a number and everything, and the regulation doesn't exist. How can it sound so sure?"
  modules: [how-ai-works]
- question: 'ChatGPT loves every business idea I give it. Is it just agreeing with me?'
  modules: [how-ai-works]
- question: "A fraud checker says it's 95% accurate. Is that good, and what about false positives?"
  modules: [how-ai-works]
- question: 'quick way to see if an assistant gets things right about my buisness before i trust it'
  modules: [how-ai-works]
- question: 'What is lead scoring?'
  modules: [lead-scoring]
- question: 'More enquiries than I can visit. Who do I ring first?'
  modules: [lead-scoring]
- question: 'I only get about 12 enquiries a month, is there any point ranking them'
  modules: [lead-scoring]
- question: 'How do I use our old won and lost quotes to spot which new ones are likely to go ahead?'
  modules: [lead-scoring]
- question: 'how many points should a referal get vs someone who downloaded the brochure'
  modules: [lead-scoring]
- question: 'Can AI read incoming enquiries and tell me which are serious and which are tire kickers?'
  modules: [lead-scoring]
- question: 'message just says "need a price call me". do i treat that as a cold lead'
  modules: [lead-scoring]
- question: 'Our CRM has predictive scoring as a paid extra. How would I know if it works?'
  modules: [lead-scoring]
- question: "Small job that's nearly certain or a huge tender that's a long shot, which should get my afternoon?"
  modules: [lead-scoring]
- question: 'what should we do differently with hot warm and cold leads once theyre graded'
  modules: [lead-scoring]
- question: 'What customer data do I need to start personalizing?'
  modules: [personalisation]
- question: 'A lady bought one baby gift from us and now our system sends her nappy offers forever. How do we avoid wrong guesses like that?'
  modules: [personalisation]
- question: 'how many segments should my mailing list have'
  modules: [personalisation]
- question: 'Should every customer get their own AI written version of the newsletter or just do a few?'
  modules: [personalisation]
- question: 'our email went out saying Hi {first_name} to half the list, how do i stop that hapening'
  modules: [personalisation]
- question: 'How do I do "customers also bought" for my online shop?'
  modules: [personalisation]
- question: 'want to figure out from my receipts which things get bought together'
  modules: [personalisation]
- question: 'When does using what I know about customers get creepy?'
  modules: [personalisation]
- question: 'Is it OK to show higher prices to shoppers the software thinks will pay more'
  modules: [personalisation]
- question: "The recomendation app claims $9k of revenue last month. Wouldn't those people have bought anyway?"
  modules: [personalisation]
- question: 'how to write a good prompt'
  modules: [prompting]
- question: 'I ask for an email to a customer and get four paragraphs of generic waffle. What should I be telling it?'
  modules: [prompting]
- question: 'How do I make it sound like me and not a robot?'
  modules: [prompting]
- question: 'tone of voice guide for chatgpt, how do i make one'
  modules: [prompting]
- question: 'I gave it an old email as an example and now it keeps copying the free delivery offer into evrything'
  modules: [prompting]
- question: 'I keep saying "make it better" and the draft just gets worse'
  modules: [prompting]
- question: 'why does it ignore my word limit'
  modules: [prompting]
- question: 'For a big job like turning meeting notes into a proposal, should I ask for it all in one go or in stages?'
  modules: [prompting]
- question: 'Best way to set up a prompt library for the team'
  modules: [prompting]
- question: 'Does starting with "you are a world class expert" actualy help'
  modules: [prompting]
- question: 'how do I calculate churn'
  modules: [retention-and-lifetime-value]
- question: 'Lots of people join my yoga studio then disappear in the first couple of months. How can I see when we lose them?'
  modules: [retention-and-lifetime-value]
- question: "What's a cohort analysis"
  modules: [retention-and-lifetime-value]
- question: 'CLV formula please'
  modules: [retention-and-lifetime-value]
- question: 'How much is one regular really worth to my barbershop over the years?'
  modules: [retention-and-lifetime-value]
- question: "what's a healthy LTV to CAC ratio"
  modules: [retention-and-lifetime-value]
- question: 'People from the voucher site are cheap to get but hardly ever come back. Referrals cost more but stay. Which is the better buy?'
  modules: [retention-and-lifetime-value]
- question: 'how can i spot a trade account thats going quiet before they leave for good'
  modules: [retention-and-lifetime-value]
- question: "Should I send a discount to everyone who looks like they won't renew?"
  modules: [retention-and-lifetime-value]
- question: 'subscribers keep canceling and just say too expensive, how do i find the real reson'
  modules: [retention-and-lifetime-value]
- question: "How do I work out the ROI on the AI we've been using this year?"
  modules: [roi-and-roll-out]
- question: 'Bookings went up after we got the AI receptionist but it was also our busy season. How do I know it was the tool?'
  modules: [roi-and-roll-out]
- question: "my accountant says the hours AI saved us aren't real money. what can i honestly count as the return"
  modules: [roi-and-roll-out, choosing-your-first-project]
- question: 'My team are scared AI will take their jobs. What do I say to them?'
  modules: [roi-and-roll-out]
- question: 'paid for licenses for everybody and only two people use it'
  modules: [roi-and-roll-out]
- question: 'How should I train staff on the new AI tool'
  modules: [roi-and-roll-out]
- question: 'The trial went well in one shop. How do I get it into the other four without chaos?'
  modules: [roi-and-roll-out]
- question: '90 day rollout plan'
  modules: [roi-and-roll-out]
- question: "We've had three AI subscriptions running for over a year now. How do I decide wich to keep and which to cancel?"
  modules: [roi-and-roll-out]
- question: 'finished the course, what should i do next'
  modules: [roi-and-roll-out]
- question: 'When do I have to register for VAT?'
  modules: []
  kind: near-miss
- question: 'sole trader or limited company'
  modules: []
  kind: near-miss
- question: 'How do quarterly estimated taxes work for an LLC?'
  modules: []
  kind: near-miss
- question: 'Can I claim my home broadband and phone as a buisness expense'
  modules: []
  kind: near-miss
- question: 'Do I need to collect sales tax from customers in other states?'
  modules: []
  kind: near-miss
- question: "HMRC have written to say they're opening an enquiry into last year's return. What happens now?"
  modules: []
  kind: near-miss
- question: 'salary vs dividends, whats the best split for a director'
  modules: []
  kind: near-miss
- question: 'How do I depreciate a $30,000 excavator?'
  modules: []
  kind: near-miss
- question: 'missed the self assesment deadline how big is the fine'
  modules: []
  kind: near-miss
- question: 'Is the staff Christmas party tax deductible?'
  modules: []
  kind: near-miss
- question: 'How do I work out holiday pay for part time staff?'
  modules: []
  kind: near-miss
- question: 'One of my stylists is pregnant. What maternity pay and leave do I owe her?'
  modules: []
  kind: near-miss
- question: 'can i sack someone whos still on probation'
  modules: []
  kind: near-miss
- question: 'Is my delivery driver a 1099 contractor or an employee?'
  modules: []
  kind: near-miss
- question: 'What has to be in a written employment contract'
  modules: []
  kind: near-miss
- question: 'two of my chefs cant stand each other and its wrecking the kitchen'
  modules: []
  kind: near-miss
- question: 'Do I have to set up a workplace pension for just one employee?'
  modules: []
  kind: near-miss
- question: 'My best mechanic has been offered more money by the main dealer. Should I match it?'
  modules: []
  kind: near-miss
- question: 'how do i run a disiplinary meeting'
  modules: []
  kind: near-miss
- question: "What's the fairest way to split tips between front of house and the kitchen?"
  modules: []
  kind: near-miss
- question: 'Landlord wants to put the rent on my shop up 30% at review. Can I fight it?'
  modules: []
  kind: near-miss
- question: 'what is a break clause in a commercial lease'
  modules: []
  kind: near-miss
- question: 'Do I need planning permission to turn a shop into a cafe?'
  modules: []
  kind: near-miss
- question: 'roof is leaking in our unit, who pays, me or the landord'
  modules: []
  kind: near-miss
- question: 'How do I appeal my business rates?'
  modules: []
  kind: near-miss
- question: 'Should I buy the warehouse or keep renting'
  modules: []
  kind: near-miss
- question: 'How many toilets do I need for a 40 seat restaurant?'
  modules: []
  kind: near-miss
- question: 'The flat upstairs keeps complaining about noise from our gym classes'
  modules: []
  kind: near-miss
- question: 'what does triple net mean'
  modules: []
  kind: near-miss
- question: 'Can I run a nail salon from my garage or will zoning stop me'
  modules: []
  kind: near-miss
- question: 'How do I apply for an SBA loan?'
  modules: []
  kind: near-miss
- question: 'The bank wants a personal guarantee on the loan. What am I risking if I sign?'
  modules: []
  kind: near-miss
- question: 'invoice factoring pros and cons'
  modules: []
  kind: near-miss
- question: 'Are there any grants for a rural bakery buying a new oven'
  modules: []
  kind: near-miss
- question: 'How much equity should I give an investor putting in 50k?'
  modules: []
  kind: near-miss
- question: 'lease or hire purchase for a new van'
  modules: []
  kind: near-miss
- question: 'Which business bank account has the lowest fees for cash deposits?'
  modules: []
  kind: near-miss
- question: 'how do i read a balence sheet'
  modules: []
  kind: near-miss
- question: "How can I improve my company's credit score?"
  modules: []
  kind: near-miss
- question: 'Is a merchant cash advance a rip off'
  modules: []
  kind: near-miss
- question: 'How much public liability cover does a window cleaner need?'
  modules: []
  kind: near-miss
- question: 'A customer slipped on our wet floor and is threatening to sue'
  modules: []
  kind: near-miss
- question: 'do i need workers comp if i only employ family'
  modules: []
  kind: near-miss
- question: 'Insurer has refused our flood claim. How do I challenge it?'
  modules: []
  kind: near-miss
- question: 'what is proffesional indemnity insurance'
  modules: []
  kind: near-miss
- question: "Are my tools covered if they're stolen from the van overnight?"
  modules: []
  kind: near-miss
- question: 'Is key person insurance worth it for a two partner firm'
  modules: []
  kind: near-miss
- question: 'cheapest way to offer health insurance to 7 staff'
  modules: []
  kind: near-miss
- question: 'My fleet premium doubled after one accident, what can I do'
  modules: []
  kind: near-miss
- question: 'Do I need product liability cover to sell homemade dog treats online?'
  modules: []
  kind: near-miss
- question: 'How do I trademark my business name?'
  modules: []
  kind: near-miss
- question: 'A competitor has opened down the road with almost the same name and sign as ours'
  modules: []
  kind: near-miss
- question: 'how do i take a customer to small claims court'
  modules: []
  kind: near-miss
- question: 'Can I patent a tool I invented for laying tiles?'
  modules: []
  kind: near-miss
- question: 'is a non compete enforcable against an ex employee'
  modules: []
  kind: near-miss
- question: 'What should a shareholders agreement cover?'
  modules: []
  kind: near-miss
- question: 'Supplier sent the wrong fabric and refuses to take it back. What are my rights?'
  modules: []
  kind: near-miss
- question: 'Do I need a license to play Spotify in my shop'
  modules: []
  kind: near-miss
- question: 'what does force majeure mean in a contract'
  modules: []
  kind: near-miss
- question: 'We shook hands on a price and nothing was written down. Is that legally binding?'
  modules: []
  kind: near-miss
- question: 'Cheapest courier for heavy parcels?'
  modules: []
  kind: near-miss
- question: 'What customs paperwork do I need to send orders to Ireland?'
  modules: []
  kind: near-miss
- question: 'FOB vs CIF whats the difference'
  modules: []
  kind: near-miss
- question: 'How do I find the commodity code for wooden toys'
  modules: []
  kind: near-miss
- question: 'our container is stuck at the port and theyre charging demurage every day'
  modules: []
  kind: near-miss
- question: 'How should I pack ceramics so they stop arriving broken?'
  modules: []
  kind: near-miss
- question: 'Should I move to a 3PL or keep shipping orders from my own unit?'
  modules: []
  kind: near-miss
- question: 'Can I post lithium batteries to customers overseas'
  modules: []
  kind: near-miss
- question: 'best way to lay out pallet racking in a small warehouse'
  modules: []
  kind: near-miss
- question: 'Do my drivers need a tachograph when towing a trailer?'
  modules: []
  kind: near-miss
- question: 'office printer keeps going offline'
  modules: []
  kind: near-miss
- question: "The wifi doesn't reach the back of the shop and the card machine keeps dropping out"
  modules: []
  kind: near-miss
- question: 'How do I move our email from GoDaddy to Microsoft 365?'
  modules: []
  kind: near-miss
- question: 'Website says "not secure" in the address bar, how do I renew the certificate'
  modules: []
  kind: near-miss
- question: 'locked out of quickbooks and the reset email never comes'
  modules: []
  kind: near-miss
- question: 'What laptop should I buy for the office, budget about £600?'
  modules: []
  kind: near-miss
- question: 'my wordpress site is just a white screen after a plugin update'
  modules: []
  kind: near-miss
- question: 'How do I set up a VPN so staff can reach the office server from home?'
  modules: []
  kind: near-miss
- question: 'barcode scanner wont pair with the ipad till'
  modules: []
  kind: near-miss
- question: 'Can I keep our landline number when we switch to VoIP?'
  modules: []
  kind: near-miss
- question: 'How do I value my business for sale?'
  modules: []
  kind: near-miss
- question: 'what do business brokers charge'
  modules: []
  kind: near-miss
- question: 'I want to retire and hand the farm shop to my daughter. How do we do the transfer?'
  modules: []
  kind: near-miss
- question: 'My business partner wants out. How do I buy his half?'
  modules: []
  kind: near-miss
- question: 'asset sale or share sale, which is better for the seller'
  modules: []
  kind: near-miss
- question: 'What due dilligence should I do before buying an existing laundromat?'
  modules: []
  kind: near-miss
- question: 'How do I close down a limited company that has no debts?'
  modules: []
  kind: near-miss
- question: 'Is buying a coffee franchise a good idea'
  modules: []
  kind: near-miss
- question: 'A buyer has offered half now and half as an earn-out over three years. Is that normal?'
  modules: []
  kind: near-miss
- question: 'what happens to the company if i die without a will'
  modules: []
  kind: near-miss
- question: "python TypeError: 'NoneType' object is not subscriptable"
  modules: []
  kind: near-miss
- question: 'How do I write a SQL join between my customers and orders tables?'
  modules: []
  kind: near-miss
- question: 'center a div css'
  modules: []
  kind: near-miss
- question: 'How do I undo my last git commit?'
  modules: []
  kind: near-miss
- question: 'React or Vue for our new website'
  modules: []
  kind: near-miss
- question: 'my excel macro gives runtime error 1004'
  modules: []
  kind: near-miss
- question: 'How do I freeze the top row and print a spreadsheet on one page?'
  modules: []
  kind: near-miss
- question: 'regex for validating a UK postcode'
  modules: []
  kind: near-miss
- question: 'docker container exits straight away on the server, any idears'
  modules: []
  kind: near-miss
- question: 'How do I set up a 301 redirect in nginx?'
  modules: []
  kind: near-miss
- question: 'What temperature should a commercial fridge be kept at?'
  modules: []
  kind: near-miss
- question: 'How do I get a 5 star food hygiene rating'
  modules: []
  kind: near-miss
- question: 'what licence do i need to sell alcohol at a market stall'
  modules: []
  kind: near-miss
- question: 'What are the staff to child ratios for a nursery with under twos?'
  modules: []
  kind: near-miss
- question: 'Which allergens have to be on the label for prepacked sandwiches?'
  modules: []
  kind: near-miss
- question: 'clients gel nails keep lifting after a few days what am i doing wrong'
  modules: []
  kind: near-miss
- question: 'How do I get Gas Safe registered?'
  modules: []
  kind: near-miss
- question: "Do I need a waste carrier permit to take away customers' old carpets?"
  modules: []
  kind: near-miss
- question: 'what size extractor hood for a 6 burner range'
  modules: []
  kind: near-miss
- question: 'How often should a commercial espresso machine be descaled and serviced'
  modules: []
  kind: near-miss
- question: 'How do I run an annual appraisal without it being awkward?'
  modules: []
  kind: near-miss
- question: "I'm completely burnt out and haven't had a day off since March"
  modules: []
  kind: near-miss
- question: 'good interview questions for a shop manager'
  modules: []
  kind: near-miss
- question: "Just promoted my mate to supervisor and the others won't listen to him"
  modules: []
  kind: near-miss
- question: 'Our weekly staff meetings drag on for two hours. How do I keep them short?'
  modules: []
  kind: near-miss
- question: 'how to write a mission statment'
  modules: []
  kind: near-miss
- question: 'Should we move to a four day week?'
  modules: []
  kind: near-miss
- question: 'One of the team is late nearly every morning. How do I bring it up?'
  modules: []
  kind: near-miss
- question: 'What commission structure is normal for a sales rep'
  modules: []
  kind: near-miss
- question: 'working with my husband is ruining our marrige, how do couples split roles'
  modules: []
  kind: near-miss
- question: 'How do I negotiate a lower minimum order with a supplier?'
  modules: []
  kind: near-miss
- question: 'where can i find a manufacturer for private label skincare'
  modules: []
  kind: near-miss
- question: 'What day rate should a freelance bookkeeper charge in Leeds?'
  modules: []
  kind: near-miss
- question: 'How do I get my chilli sauce listed in a supermarket'
  modules: []
  kind: near-miss
- question: 'Our main supplier has gone bust holding our deposit. Can we get it back?'
  modules: []
  kind: near-miss
- question: 'Can I add a surcharge when customers pay by card?'
  modules: []
  kind: near-miss
- question: 'How do I dispute a chargeback'
  modules: []
  kind: near-miss
- question: 'is it legal to agree prices with the other taxi firms in town'
  modules: []
  kind: near-miss
- question: 'Can a wholesaler force me to sell at their recommended retail price?'
  modules: []
  kind: near-miss
- question: 'how do i hedge against the euro when paying suplliers'
  modules: []
  kind: near-miss
- question: 'Do I need a fire risk assessment for a small office?'
  modules: []
  kind: near-miss
- question: 'An employee cut his hand badly on the slicer. Do I have to report it to OSHA?'
  modules: []
  kind: near-miss
- question: 'how often is PAT testing required'
  modules: []
  kind: near-miss
- question: 'What needs to be in a workplace first aid kit'
  modules: []
  kind: near-miss
- question: 'We found asbestos in the stockroom ceiling'
  modules: []
  kind: near-miss
- question: 'Does my store need a wheelchair ramp to comply with the ADA?'
  modules: []
  kind: near-miss
- question: 'how to stop shoplifters'
  modules: []
  kind: near-miss
- question: 'mice in the bakery storeroom, whats the safest way to get rid'
  modules: []
  kind: near-miss
- question: 'How should we store and dispose of paint thinners at the body shop?'
  modules: []
  kind: near-miss
- question: 'What training do staff need before driving a forklift?'
  modules: []
  kind: near-miss
- question: 'How do I get out of an expensive business electricity contract?'
  modules: []
  kind: near-miss
- question: 'Are solar panels worth the cost on a factory roof?'
  modules: []
  kind: near-miss
- question: 'how to become a B Corp'
  modules: []
  kind: near-miss
- question: 'A big customer wants our carbon footprint figures. How do I calculate them?'
  modules: []
  kind: near-miss
- question: 'What does ISO 9001 certification involve and how much does it cost'
  modules: []
  kind: near-miss
- question: 'water bill for the car wash has trippled, could it be a leak'
  modules: []
  kind: near-miss
- question: 'Should I switch the delivery vans to electric?'
  modules: []
  kind: near-miss
- question: 'How do I hire a commercial bin collection'
  modules: []
  kind: near-miss
- question: "What's a good paint color and lighting for a small boutique fitting room?"
  modules: []
  kind: near-miss
- question: 'do i need council permision for an A board on the pavement'
  modules: []
  kind: near-miss
- question: "How do I record a director's loan in Xero?"
  modules: []
  kind: near-miss
- question: 'cash basis or accrual accounting'
  modules: []
  kind: near-miss
- question: 'How many years do I have to keep payroll records?'
  modules: []
  kind: near-miss
- question: 'What is a P11D'
  modules: []
  kind: near-miss
- question: 'how do i get an EIN'
  modules: []
  kind: near-miss
- question: 'The till is £20 short every Saturday and I suspect a member of staff. What can I do?'
  modules: []
  kind: near-miss
- question: 'FIFO or weighted average for valuing year end stock'
  modules: []
  kind: near-miss
- question: 'How do I change my registered office address at Companies House?'
  modules: []
  kind: near-miss
- question: 'how does the CIS reverse charge work for subcontracters'
  modules: []
  kind: near-miss
- question: 'Can I write off a bad debt from a customer who went bankrupt?'
  modules: []
  kind: near-miss
- question: 'How do I sponsor a chef from overseas for a work visa?'
  modules: []
  kind: near-miss
- question: "what's the minimum wage for a 17 year old apprentice"
  modules: []
  kind: near-miss
- question: 'How is statutory redundancy pay calculated?'
  modules: []
  kind: near-miss
- question: 'An employee has been off sick for three months. Do I have to keep the job open?'
  modules: []
  kind: near-miss
- question: 'Can I make staff pay for their own uniforms'
  modules: []
  kind: near-miss
- question: 'do i have to pay someone whos on jury servise'
  modules: []
  kind: near-miss
- question: 'What can I say in a reference for someone I fired?'
  modules: []
  kind: near-miss
- question: 'Staff are talking about joining a union. What does that mean for me?'
  modules: []
  kind: near-miss
- question: 'How long a break is required on an 8 hour shift in California?'
  modules: []
  kind: near-miss
- question: 'I overpaid an employee by $900 last month, can I just take it out of the next paycheck'
  modules: []
  kind: near-miss
- question: 'How do I design a stand for my first trade show?'
  modules: []
  kind: near-miss
- question: 'what paper weight is best for business cards'
  modules: []
  kind: near-miss
- question: 'Amazon has suspended my seller account, how do I appeal'
  modules: []
  kind: near-miss
- question: 'Where do I buy barcodes for my products?'
  modules: []
  kind: near-miss
- question: 'Do I need a permit to run a raffle for customers at our open day?'
  modules: []
  kind: near-miss
- question: 'how do i get a pitch at the christmas market for my food truck'
  modules: []
  kind: near-miss
- question: 'Is joining the chamber of commerce worth the membership fee?'
  modules: []
  kind: near-miss
- question: 'How do I add size and color variants to a product in Shopify'
  modules: []
  kind: near-miss
- question: 'someone else owns the .com for our name and wants 4 grand for it'
  modules: []
  kind: near-miss
- question: 'A drunk customer keeps harassing my bar staff. Can I legally ban him?'
  modules: []
  kind: near-miss
- question: 'Main contractor is holding back 5% retention a year after we finished the job. How do I get it released?'
  modules: []
  kind: near-miss
- question: 'How do I file a mechanics lien'
  modules: []
  kind: near-miss
- question: 'what qualifications do i need to remove lead paint from old windows'
  modules: []
  kind: near-miss
- question: 'What commission does a commercial estate agent take?'
  modules: []
  kind: near-miss
- question: 'how do i become an approved supplier to the NHS'
  modules: []
  kind: near-miss
- question: 'Which deposit scheme do I have to use for my tenants?'
  modules: []
  kind: near-miss
- question: 'does my kids clothing range need saftey testing before i can sell it'
  modules: []
  kind: near-miss
- question: 'A customer never came back for her repaired watch. How long before I can sell it?'
  modules: []
  kind: near-miss
- question: 'How much should I charge a stylist to rent a chair in my salon?'
  modules: []
  kind: near-miss
- question: 'our shop alarm keeps going off at 3am for no reason'
  modules: []
  kind: near-miss
- question: 'how long to boil an egg'
  modules: []
  kind: unrelated
- question: "What's the weather going to be like this weekend?"
  modules: []
  kind: unrelated
- question: 'Who won the 2018 World Cup'
  modules: []
  kind: unrelated
- question: 'easy vegetarian dinner for two fussy kids'
  modules: []
  kind: unrelated
- question: 'My dog ate some grapes, should I be worried?'
  modules: []
  kind: unrelated
- question: 'capital of New Zealand'
  modules: []
  kind: unrelated
- question: 'How do I get red wine out of a cream sofa?'
  modules: []
  kind: unrelated
- question: 'best time of year to vist Japan'
  modules: []
  kind: unrelated
- question: 'Why is the sky blue?'
  modules: []
  kind: unrelated
- question: 'tell me a joke'
  modules: []
  kind: unrelated
- question: "What's a good film for a rainy Sunday afternoon with my mum and two teenagers?"
  modules: []
  kind: unrelated
- question: 'i keep waking up at 4am and cant get back to sleep'
  modules: []
  kind: unrelated
- question: 'When should I prune roses'
  modules: []
  kind: unrelated
- question: 'how many ounces in a pound'
  modules: []
  kind: unrelated
- question: 'What caused the First World War?'
  modules: []
  kind: unrelated
- question: 'Explain the offside rule'
  modules: []
  kind: unrelated
- question: 'birthday present ideas for a 9 year old who loves dinasaurs'
  modules: []
  kind: unrelated
- question: "How do I train for a 5k if I haven't run since school?"
  modules: []
  kind: unrelated
- question: 'is it safe to reheat rice'
  modules: []
  kind: unrelated
- question: 'How do you say thank you in Portuguese?'
  modules: []
  kind: unrelated
- question: 'easiest guitar chords for a begginer'
  modules: []
  kind: unrelated
- question: "My toddler won't stay in her own bed and we've tried everything, night lights, sticker charts, the lot. Any ideas?"
  modules: []
  kind: unrelated
- question: 'How far away is the moon'
  modules: []
  kind: unrelated
- question: "what's the difference between a crocodile and an alligator"
  modules: []
  kind: unrelated
- question: 'Can you recommend a good crime novel?'
  modules: []
  kind: unrelated
- question: 'how do i tie a bow tie'
  modules: []
  kind: unrelated
- question: 'Why are the leaves on my tomato plants turning yellow?'
  modules: []
  kind: unrelated
- question: 'whats good for a sore throte'
  modules: []
  kind: unrelated
- question: 'How does castling work in chess?'
  modules: []
  kind: unrelated
- question: 'What should I wear to a beach wedding in October?'
  modules: []
  kind: unrelated
- question: 'when do the clocks go back'
  modules: []
  kind: unrelated
- question: 'Why does my cat knead the blanket'
  modules: []
  kind: unrelated
- question: 'My knitting keeps curling at the edges, what am I doing wrong?'
  modules: []
  kind: unrelated
- question: 'how do i renew my pasport'
  modules: []
  kind: unrelated
- question: 'Best way to stop a bedroom door squeaking?'
  modules: []
  kind: unrelated
- question: 'Who painted The Starry Night?'
  modules: []
  kind: unrelated
- question: "I had an argument with my sister at Thanksgiving and we haven't spoken since. How do I make the first move?"
  modules: []
  kind: unrelated
- question: 'what can i use insted of buttermilk in pancakes'
  modules: []
  kind: unrelated
- question: 'Where can I see the northern lights?'
  modules: []
  kind: unrelated
- question: 'good campsites near the Lake District'
  modules: []
  kind: unrelated
- question: "Our payroll software put two staff on the wrong tax code and they've both been underpaid since April. How do I correct it and who do I need to tell?"
  modules: []
  kind: near-miss
- question: 'A customer paid a deposit for a wedding cake, has now cancelled with ten days to go and wants all her money back. Am I legally allowed to keep it?'
  modules: []
  kind: near-miss
- question: "We've outgrown the unit and need to move twelve staff and all the machinery across town. How do I find a firm that can shift heavy equipment, and who insures it?"
  modules: []
  kind: near-miss
- question: 'Stripe is holding 25% of our payouts in reserve and wont tell me why, how do i get the money relased'
  modules: []
  kind: near-miss
- question: 'My biggest client wants me to sign a contract with unlimited liability. Should I push back or is that standard for a small engineering firm?'
  modules: []
  kind: near-miss
- question: 'the external drive with all our customer job photos has started clicking and wont open, can the files be recoverd'
  modules: []
  kind: near-miss
- question: "I owe the IRS about $18,000 in back payroll taxes and can't pay it in one go. Do they offer payment plans?"
  modules: []
  kind: near-miss
- question: "Can I copy an employee's passport over email for a right to work check or must I see it in person?"
  modules: []
  kind: near-miss
- question: 'suppliers lorry reversed into our shutter door and theyre denying it, how do i claim for the cost of the repiar'
  modules: []
  kind: near-miss
- question: 'Should I set up the community cafe as a charity or a CIC?'
  modules: []
  kind: near-miss
- question: I'm paying for clicks from people searching for jobs and DIY tips. negative keywords?
  modules: [ads-and-outreach]
- question: Is it legal to email companies I've never dealt with?
  modules: [ads-and-outreach]
- question: '60% open rate on my cold sequence and zero meetings, what gives'
  modules: [ads-and-outreach]
- question: Should I let Google's smart bidding and auto-apply recommendations run by themselves?
  modules: [ads-and-outreach]
- question: my outreach emails keep landing in spam
  modules: [ads-and-outreach]
- question: facebook ads bring tons of cheap leads and none of them ever buy
  modules: [ads-and-outreach]
- question: What's a good ROAS? My agency is bragging about 3x but I don't see any money.
  modules: [ads-and-outreach]
- question: Meta says it got me 30 sales and Google says 25 but I only had 35 orders total. Who's lying?
  modules: [ads-and-outreach]
- question: how do I write a cold email that dosnt get deleted
  modules: [ads-and-outreach]
- question: how many times shoud I follow up with a prospect who never replied
  modules: [ads-and-outreach]
- question: what is an AI agent
  modules: [agents]
- question: how to write instuctions for an agent so it knows when to quit and ask me
  modules: [agents]
- question: 'Everyone''s selling "AI employees". Can I just give one a goal like grow my business and leave it?'
  modules: [agents]
- question: How do I test an agentic tool in a sandbox before it touches real customers?
  modules: [agents]
- question: What sort of jobs are AI agents really good at in a small wholesale business?
  modules: [agents]
- question: It said it had rescheduled the client but nothing changed in the calendar
  modules: [agents]
- question: agent vs workflow, which do I need
  modules: [agents]
- question: If I have to review all the agent's work, am I saving anything?
  modules: [agents]
- question: Thinking of letting one of those AI browser things click around while I'm logged into online banking. Bad idea?
  modules: [agents]
- question: Is it safe to give an AI my logins and let it do things for me?
  modules: [agents]
- question: Should I relax the validation rules so more orders go straight through?
  modules: [automating-operations]
- question: Should I let software pay bills automatically without me approving them?
  modules: [automating-operations]
- question: I'm the only one who understands our automations. What should I write down before I go on vacation?
  modules: [automating-operations]
- question: how do I sort incomming maintenance emails into job tickets automatically
  modules: [automating-operations]
- question: We retype every emailed order into our system by hand. How do I automate that?
  modules: [automating-operations]
- question: how do I catch it when OCR misreads an amount on a reciept
  modules: [automating-operations]
- question: our auto reply got into a loop with someones out of office and sent hundereds of emails
  modules: [automating-operations]
- question: my zapier thing stopped working and nobody noticed for a week
  modules: [automating-operations]
- question: my office manager has loads of special cases in her head for timesheets, how do I capture them before we automate
  modules: [automating-operations]
- question: The automation created the same booking twice and double charged someone
  modules: [automating-operations]
- question: A rival tool is $100 a month less. Is it worth the hassle of switching?
  modules: [build-buy-and-cost]
- question: ways to cut our model useage costs
  modules: [build-buy-and-cost]
- question: A developer quoted $30k for a custom AI system and there's an app for $200 a month. How do I compare?
  modules: [build-buy-and-cost]
- question: total cost of ownership for AI software
  modules: [build-buy-and-cost]
- question: our API bill is 5x what I expected, why
  modules: [build-buy-and-cost]
- question: I vibe coded a booking app over the weekend. OK to put real customers on it?
  modules: [build-buy-and-cost]
- question: what hidden costs shoud I budget for besides the subscription
  modules: [build-buy-and-cost]
- question: How should I stage payments to the agency making our AI tool and decide when it's finished?
  modules: [build-buy-and-cost]
- question: what to check in an AI suppliers contract, renewals price rises etc
  modules: [build-buy-and-cost]
- question: is it cheaper to run an open source model on our own computer
  modules: [build-buy-and-cost]
- question: do I need a music license to play spotify in the shop
  modules: []
  kind: near-miss
- question: What goes in a pitch deck for angel investors?
  modules: []
  kind: near-miss
- question: I want to sell my dental practice in a few years and retire. How do I find a buyer and what's the process?
  modules: []
  kind: near-miss
- question: My landlord wants to put the shop rent up 25% at renewal. Can I negotiate a break clause?
  modules: []
  kind: near-miss
- question: good interview questions for hiring a barista
  modules: []
  kind: near-miss
- question: An employee slipped in the kitchen and broke her wrist. How do I file a workers comp claim?
  modules: []
  kind: near-miss
- question: '1099 or W-2 for my part time helper?'
  modules: []
  kind: near-miss
- question: what's the legal way to sack someone who is always late
  modules: []
  kind: near-miss
- question: electricity contract for the unit is up, fix for 1 year or 3
  modules: []
  kind: near-miss
- question: python script throws KeyError when reading my csv
  modules: []
  kind: near-miss
- question: lease or buy a forklift
  modules: []
  kind: near-miss
- question: diffrence between cash and accrual accounting
  modules: []
  kind: near-miss
- question: Do I have to collect sales tax in other states if I sell online?
  modules: []
  kind: near-miss
- question: best business bank account with no monthly fees
  modules: []
  kind: near-miss
- question: How do I hand the family firm over to my son without a big inheritance tax bill?
  modules: []
  kind: near-miss
- question: My business partner wants out. How do we split the shares?
  modules: []
  kind: near-miss
- question: How do I appeal my business rates?
  modules: []
  kind: near-miss
- question: Two of my stylists can't stand each other and the atmosphere is awful. How do I mediate?
  modules: []
  kind: near-miss
- question: How do I apply for an SBA loan?
  modules: []
  kind: near-miss
- question: Is a non-compete enforceable if my technician leaves to start up nearby?
  modules: []
  kind: near-miss
- question: sole trader vs limited company
  modules: []
  kind: near-miss
- question: How do I calculate redundancy pay for someone with nine years' service?
  modules: []
  kind: near-miss
- question: how many fire extinguishers does a small warehouse need
  modules: []
  kind: near-miss
- question: How much import duty will I pay on ceramics from China?
  modules: []
  kind: near-miss
- question: what do food hygeine inspectors look for
  modules: []
  kind: near-miss
- question: How do I set up stock options for early hires?
  modules: []
  kind: near-miss
- question: office printer says offline but its on
  modules: []
  kind: near-miss
- question: How do I depreciate a commercial oven?
  modules: []
  kind: near-miss
- question: Is buying a franchise better than going it alone?
  modules: []
  kind: near-miss
- question: Do I need public liabilty insurance as a mobile hairdresser?
  modules: []
  kind: near-miss
- question: Do I really need AI for payment reminders or is that overkill
  modules: [choosing-your-first-project]
- question: how do i figure out which admin jobs eat most of our week
  modules: [choosing-your-first-project]
- question: our month-long tryout missed the target but I've put so many evenings into it. carry on?
  modules: [choosing-your-first-project, roi-and-roll-out]
- question: best first use case for a small dental practice?
  modules: [choosing-your-first-project]
- question: I run a 5 person plumbing firm and have a dozen ideas for AI. How do I pick one?
  modules: [choosing-your-first-project]
- question: How long should a pilot run before I decide yes or no?
  modules: [choosing-your-first-project]
- question: What should go in a short written plan for our first AI experiment?
  modules: [choosing-your-first-project]
- question: How do I set success criteria for a small trial so we don't just argue about it afterwards?
  modules: [choosing-your-first-project]
- question: what kinds of task are too risky for a beginner to hand to AI
  modules: [choosing-your-first-project]
- question: payback period on a little AI project, how do I work it out
  modules: [choosing-your-first-project, roi-and-roll-out]
- question: AI gave me keywords with monthly search volumes, are those real numbers
  modules: [content-and-search]
- question: repurpose one blog post into instagram posts and a newsletter
  modules: [content-and-search]
- question: I know my trade inside out but I hate writing. Can I just talk and have it turned into a web page?
  modules: [content-and-search]
- question: What do I need to check before publishing a blog post the AI wrote?
  modules: [content-and-search]
- question: What should I blog about? I'm an electrician and have no clue.
  modules: [content-and-search]
- question: Our blog gets loads of traffic but nobody ever calls. Is content marketing even working?
  modules: [content-and-search]
- question: A guy offered to make 50 copies of my landing page, one for each nearby town, and sell me backlinks. Good idea?
  modules: [content-and-search]
- question: published a new page 3 weeks ago and nothing. how long dose it take
  modules: [content-and-search]
- question: how many words does an artical need to rank
  modules: [content-and-search]
- question: how do I get chatgpt to recomend my business when people ask for a local accountant
  modules: [content-and-search]
- question: lots of visitors hardly any sales
  modules: [conversion-and-ab-tests]
- question: AI wrote me 15 headlines, should I try them all against each other
  modules: [conversion-and-ab-tests]
- question: what does statisticaly significant mean
  modules: [conversion-and-ab-tests]
- question: changed the signup page and went from 11 signups to 14. real improvment or luck?
  modules: [conversion-and-ab-tests]
- question: traffic went up after a viral post but the percentage who buy droped, did I break something
  modules: [conversion-and-ab-tests]
- question: it was supposed to be 50/50 but one page got 1300 people and the other 900. does that matter
  modules: [conversion-and-ab-tests]
- question: How do I read a confidence interval and turn it into pounds?
  modules: [conversion-and-ab-tests]
- question: people fill their basket then vanish at checkout, how do I find out why
  modules: [conversion-and-ab-tests]
- question: My site gets maybe 200 hits a month. Can I still split test or is there something better?
  modules: [conversion-and-ab-tests]
- question: How many visitors do I need for an A/B test?
  modules: [conversion-and-ab-tests]
- question: How do I use AI to categorize support tickets and see what people contact us about most?
  modules: [customer-support]
- question: I answer the same five questions all day long and it's driving me mad
  modules: [customer-support]
- question: how do i test a chatbot before it goes live
  modules: [customer-support]
- question: what is deflection rate and can I trust it
  modules: [customer-support]
- question: half my inbox is people asking wheres my parcel
  modules: [customer-support]
- question: If the website bot promises someone a refund, am I stuck with it?
  modules: [customer-support, data-privacy-and-risk]
- question: Our bot is still giving last year's return policy even though I uploaded the new one
  modules: [customer-support]
- question: Customers say they get stuck going round in circles with our chat assistant and can't reach anybody
  modules: [customer-support]
- question: helpdesk says 75% resolved by AI but the phones are as busy as ever
  modules: [customer-support]
- question: it told a guest we have free parking. we dont have ANY parking. how do I fix our FAQ so it stops
  modules: [customer-support]
- question: if I connect AI to our shared drive could staff find the payrol file
  modules: [data-privacy-and-risk]
- question: My staff are using AI on their personal phones for work. Should I ban it?
  modules: [data-privacy-and-risk]
- question: How do I do a basic risk assessment of our AI use?
  modules: [data-privacy-and-risk]
- question: A customer wants to see everything we hold on her. Does that include AI chats and transcripts?
  modules: [data-privacy-and-risk]
- question: need a simple AI policy for employes
  modules: [data-privacy-and-risk]
- question: is it safe to put customer info into chatgpt
  modules: [data-privacy-and-risk]
- question: where does what I type go, and is it gone when I delete the chat
  modules: [data-privacy-and-risk]
- question: if I delete the names is the spreadsheet anonymous
  modules: [data-privacy-and-risk]
- question: Is the paid personal plan as private as the business plan?
  modules: [data-privacy-and-risk]
- question: Do I need permission to have an AI notetaker record client calls?
  modules: [data-privacy-and-risk]
- question: whats the offside rule
  modules: []
  kind: unrelated
- question: Do I need a visa for a two week holiday in Vietnam?
  modules: []
  kind: unrelated
- question: how often shoud I water a snake plant
  modules: []
  kind: unrelated
- question: how do you say good morning in portugese
  modules: []
  kind: unrelated
- question: Is it rude not to bring a gift to an engagement party?
  modules: []
  kind: unrelated
- question: baby is 8 months and still not sleeping thru the night
  modules: []
  kind: unrelated
- question: recomend a good thriller on netflix
  modules: []
  kind: unrelated
- question: can you take ibuprofen and paracetamol together
  modules: []
  kind: unrelated
- question: How do I train for a half marathon in 12 weeks?
  modules: []
  kind: unrelated
- question: how do i beat the ender dragon in minecraft
  modules: []
  kind: unrelated
- question: Who won the Super Bowl last year?
  modules: []
  kind: unrelated
- question: how many ounces in a cup
  modules: []
  kind: unrelated
- question: WHY WONT MY TV REMOTE WORK
  modules: []
  kind: unrelated
- question: sourdough starter smells like nail polish, is it dead
  modules: []
  kind: unrelated
- question: Write a short poem about autumn for my gran
  modules: []
  kind: unrelated
- question: What color goes with a navy couch?
  modules: []
  kind: unrelated
- question: What's the difference between a crocodile and an alligator?
  modules: []
  kind: unrelated
- question: My dog ate a couple of grapes about an hour ago and seems fine, do I need to ring the vet or just watch him?
  modules: []
  kind: unrelated
- question: Is it going to rain this weekend?
  modules: []
  kind: unrelated
- question: How many players on a rugby league team?
  modules: []
  kind: unrelated
- question: What does it mean if I dream about my teeth falling out?
  modules: []
  kind: unrelated
- question: wasps nest in the shed what do i do
  modules: []
  kind: unrelated
- question: how do I fix my golf slice
  modules: []
  kind: unrelated
- question: My teenager won't talk to me anymore and just stays in his room. Any advice?
  modules: []
  kind: unrelated
- question: How far away is the moon?
  modules: []
  kind: unrelated
- question: is it to late to learn to swim at 52
  modules: []
  kind: unrelated
- question: What order do I watch the Star Wars films in?
  modules: []
  kind: unrelated
- question: Best opening moves in chess
  modules: []
  kind: unrelated
- question: Why is the sky blue?
  modules: []
  kind: unrelated
- question: can I freeze cooked rice
  modules: []
  kind: unrelated
- question: how much sales history do I need for demand planning
  modules: [forecasting]
- question: The inventory app's predictions always come out too high. How do I measure how far off it is?
  modules: [forecasting]
- question: I want a best case and worst case range for December orders instead of one number
  modules: [forecasting]
- question: how do I predict next months sales
  modules: [forecasting]
- question: Is machine learning demand software any better than a moving average for a small shop?
  modules: [forecasting]
- question: what happens to my bank balance if my bigest client pays a month late, how do I model that
  modules: [forecasting]
- question: how do i ajust for seasonality
  modules: [forecasting]
- question: '13 week cash flow forecast how to'
  modules: [forecasting]
- question: When should I override the software's forecast with my gut?
  modules: [forecasting]
- question: My agency lands a handful of big projects a year. How do I project revenue when it's that lumpy?
  modules: [forecasting]
- question: Our fraud filter keeps blocking genuine shoppers. How do I weigh false positives against the scams it catches?
  modules: [how-ai-works]
- question: why does chatgpt make stuff up
  modules: [how-ai-works]
- question: Does it actually understand me or is it just fancy autocomplete
  modules: [how-ai-works]
- question: do I need to proofread everything AI does or only some of it
  modules: [how-ai-works]
- question: why dosnt it know anything about my shop or whats happened recently
  modules: [how-ai-works]
- question: generative AI vs machine learning?
  modules: [how-ai-works]
- question: Is there a quick way to try out an assistant on my salon's price list and see if it gets things right?
  modules: [how-ai-works]
- question: asked the exact same thing twice and got two diffrent replies, is it broken
  modules: [how-ai-works]
- question: Would AI be biased if I let it rank résumés for a server position?
  modules: [how-ai-works, data-privacy-and-risk]
- question: Explain like I'm five what an LLM actually does when I type something in
  modules: [how-ai-works]
- question: Is it discriminatory to prioritise enquiries by postcode or how well they write?
  modules: [lead-scoring]
- question: a prospect was hot 3 months ago then went quiet and is still top of our list
  modules: [lead-scoring]
- question: I waste whole Saturdays driving out to quote for tyre kickers. How can I spot the serious ones?
  modules: [lead-scoring]
- question: I have two years of won and lost quotes in Excel. Can that tell me which new inquiries will close?
  modules: [lead-scoring]
- question: My sales guy keeps overriding the scores with his gut. Should I let him?
  modules: [lead-scoring]
- question: can AI pull budget, timeline and job size out of incomming sales emails so I can rank them
  modules: [lead-scoring]
- question: How do I check my hot/warm/cold ratings really predict who buys?
  modules: [lead-scoring]
- question: 'someone just wrote "how much, call me" with no details. does that go to the bottom of the pile'
  modules: [lead-scoring]
- question: too many enquiries, not enough hours. who do I call back first
  modules: [lead-scoring]
- question: how do I decide how many points each thing is worth when qualifing leads
  modules: [lead-scoring]
- question: whats a holdout group
  modules: [personalisation]
- question: We sell supplements. Is it OK to target people who look pregnant or diabetic from what they order?
  modules: [personalisation]
- question: site keeps sugesting another mattress to people who just bought a mattress
  modules: [personalisation]
- question: 'our last mailout went out saying Hi {first_name}, so embarassing. how do I stop that'
  modules: [personalisation]
- question: what do I send subscribers I know nothing about when everyone else gets a tailored version
  modules: [personalisation]
- question: I only sell 40 products, do I need a recommendation engine?
  modules: [personalisation]
- question: Everybody gets the same newsletter from us, brides and corporate clients alike. Should I do different ones?
  modules: [personalisation]
- question: When does personalization get creepy?
  modules: [personalisation]
- question: which customer details are actually useful for tailoring what we show them
  modules: [personalisation]
- question: can I charge diffrent people different prices based on what AI thinks theyll pay
  modules: [personalisation]
- question: i keep saying try again and it gives me the same rubish with different words
  modules: [prompting]
- question: tweaked my promt, how do I know the new one is realy better than the old one
  modules: [prompting]
- question: How do I word my request so it flags missing details instead of guessing?
  modules: [prompting, how-ai-works]
- question: I pasted in an old email as an example and now it keeps putting that old discount into new ones
  modules: [prompting]
- question: Got 4 bids for a new roof on my warehouse. Whats the best way to have AI compair them without it muddling the numbers?
  modules: [prompting]
- question: should I ask for a big proposal all in one go or break it into chunks
  modules: [prompting]
- question: I don't like the draft but can't put my finger on why. what do I say to it
  modules: [prompting]
- question: what should I tell chatgpt so it writes a decent apology to a client whose order we messed up
  modules: [prompting]
- question: how do I write a good prompt
  modules: [prompting]
- question: when is it better to start a fresh chat rather than keep correcting the draft
  modules: [prompting]
- question: each new subscriber is profitable eventually but takes a year to earn back what I spent getting them, and the faster we grow the broker I am
  modules: [retention-and-lifetime-value]
- question: Everyone who cancels says it's the price. Is that really why, and how do I dig into their comments?
  modules: [retention-and-lifetime-value]
- question: Regulars just stop coming to the salon and I don't notice till months later
  modules: [retention-and-lifetime-value]
- question: We lose 4% of subscribers a month. What's that per year?
  modules: [retention-and-lifetime-value]
- question: most new members quit in the first couple of months, how can I see the pattern
  modules: [retention-and-lifetime-value]
- question: Groupon customers are cheap to get but never come back. Are they worth it compared to word of mouth?
  modules: [retention-and-lifetime-value]
- question: what is one client actualy worth to me over the years
  modules: [retention-and-lifetime-value]
- question: Would a permanent loyalty discount make me more money or less?
  modules: [retention-and-lifetime-value]
- question: Should I send 20% off to everyone who looks like they might cancel?
  modules: [retention-and-lifetime-value]
- question: we don't have contracts, people just pop in. how do I know when someone counts as lost
  modules: [retention-and-lifetime-value]
- question: paid for 12 licences and only two people use it
  modules: [roi-and-roll-out]
- question: How often should I review the AI tools we already have running?
  modules: [roi-and-roll-out]
- question: we've got a pile of AI subscriptons now, how do I decide which to cancel
  modules: [roi-and-roll-out]
- question: My staff think the AI is going to take their jobs. What do I say?
  modules: [roi-and-roll-out]
- question: my most experienced mechanic refuses to touch it and says it gets things wrong
  modules: [roi-and-roll-out]
- question: How do I report our AI results to my business partner without overselling?
  modules: [roi-and-roll-out]
- question: first AI project is running fine, what shoud I tackle next
  modules: [roi-and-roll-out]
- question: Six months in, how do I work out when we actually broke even on it, given the slow start?
  modules: [roi-and-roll-out]
- question: do hours saved count as real money if wages stay the same
  modules: [roi-and-roll-out, choosing-your-first-project]
- question: Sales went up after we brought in AI but it was also our busy season. How do I know what caused it?
  modules: [roi-and-roll-out]
- question: why does it just make stuff up
  modules:
    - how-ai-works
  evidence:
    - may supply something of the right shape
    - guarantees that a likely sentence is a true
    - trained on a vast amount of text
    - next to nothing about yours
- question: does chatgpt actually understand me
  modules:
    - how-ai-works
  evidence:
    - trained on a vast amount of text
    - picking up grammar, facts, styles and patterns
- question: it gave me two diffrent answers to the same thing
  modules:
    - how-ai-works
  evidence:
    - some chance in the choice of each word
- question: can i trust it with sums
  modules:
    - how-ai-works
    - prompting
    - forecasting
  evidence:
    - produce a figure that merely looks right
    - enters those in a spreadsheet herself
    - It may only have been composed
- question: keeps forgetting what i told it earlier
  modules:
    - how-ai-works
  evidence:
    - earlier details can be overlooked or dropped
    - Your correction sits on the desk
- question: how do i know when its wrong
  modules:
    - how-ai-works
    - prompting
  evidence:
    - Ask for the source, then open it
    - worst answer can be as polished
    - List every name, number, date and promise
    - read the original clauses on money
    - compare each date, amount and promise
    - confirm that the quoted words really appear
- question: what even is ai in plain english
  modules:
    - how-ai-works
  evidence:
    - trained on a vast amount of text
    - a stored set of patterns
    - enormous quantity of other people's writing
    - these are three different kinds of machine
    - Says something plausible and untrue
- question: no idea where to start
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - with work you already do
    - look through your sent emails and your calendar
    - list your main tasks in the exercise
    - Put each item on your list through five
    - twice as many customers wanted you
    - Put the idea through
- question: whats an easy first thing to try
  modules:
    - choosing-your-first-project
    - how-ai-works
  evidence:
    - make one recurring job measurably better
    - turn my notes into a written quote
    - drafting routine emails for a person to send
    - Notice what you type again and again
    - You need a chat assistant and a page
- question: got ten ideas and no time, help me pick
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - Put each item on your list through five
    - taking your own list through the gates
    - Prefer the candidate whose disappointing case
    - a total lets a large benefit hide
    - twice as many customers wanted you
- question: is my buisness too small for this
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
    - customer-support
  evidence:
    - In a very small business, accept fewer
    - A small firm that makes two or three
    - A business with five messages a day
- question: I run a plumbing firm with 4 lads and everyone says get AI. Should I do the quotes first or the phones?
  modules:
    - choosing-your-first-project
  evidence:
    - Put each item on your list through five
    - choose something else to learn on
    - one underpriced patio could wipe out
    - Prefer the candidate whose disappointing case
    - task that keeps a buyer waiting
    - the narrower task keeps the whole opportunity
- question: how long should a trial run
  modules:
    - choosing-your-first-project
    - conversion-and-ab-tests
  evidence:
    - uses it for four weeks on every quote
    - accept fewer and run the trial for longer
    - Four weeks after the first live quote
    - Change one thing and allow two more weeks
    - Round up to whole weeks
- question: everything it writes sounds like a robot
  modules:
    - prompting
    - content-and-search
  evidence:
    - easier to show than to describe
    - Find three things you wrote yourself
    - Describe how I write in six to eight
    - draft one reply with it and read
    - Could be from any business
    - hear the phrases you would never say
- question: how do i ask it properly
  modules:
    - prompting
  evidence:
    - four things you would tell a new employee
    - Say what you want made, who will read
    - Supply what happened and what you have decided
    - 'Describe the finished thing: its length'
    - Say what the draft must be tested against
- question: make it sound like me
  modules:
    - prompting
  evidence:
    - easier to show than to describe
    - Find three things you wrote yourself
    - Describe how I write in six to eight
    - handier to have their habits written down
    - Make your own voice guide
- question: my promts get rubbish back
  modules:
    - prompting
  evidence:
    - A disappointing draft is evidence about your prompt
    - Well written, but beside the point
    - four things you would tell a new employee
    - Fold what you have learnt into one clean
    - the trouble may lie beyond wording
- question: should i give it examples
  modules:
    - prompting
  evidence:
    - easier to show than to describe
    - copies whatever its examples have in common
    - Use real messages to customers
    - Label each piece of material with its purpose
    - You could paste the samples in every time
- question: spend longer fixing the draft than writing it myself
  modules:
    - prompting
    - choosing-your-first-project
  evidence:
    - After two corrections that have not worked
    - A disappointing draft is evidence about your prompt
    - already know how to write, just write it
    - gap between doing a job and checking it
    - change the sentence yourself
    - Well written, but beside the point
- question: ok to paste customer emails in?
  modules:
    - data-privacy-and-risk
    - how-ai-works
  evidence:
    - An approved account, for an approved job
    - leave out customer details, staff records
    - ask how much the job really needs
    - one sentence about an illness changes
    - Copy the passage you need into a blank
    - company with which the clinic has no agreement
- question: does it learn from what i type
  modules:
    - how-ai-works
    - data-privacy-and-risk
  evidence:
    - used to train future models
    - Your correction sits on the desk
    - from which it would be very hard
    - Models can reproduce some of what they
    - Is our material used only to serve us
    - A supplier can honour it completely
- question: gdpr??
  modules:
    - data-privacy-and-risk
  evidence:
    - Many privacy laws share a few ideas
    - right to see, correct or delete
    - Rules on privacy, fair trading, discrimination
    - A new purpose needs fresh thought
    - may have to notify a regulator
- question: staff using chatgtp behind my back
  modules:
    - data-privacy-and-risk
  evidence:
    - Banning everything leaves the ten-past-five email
    - Nobody is in trouble for anything
    - Use the firm's accounts for work
    - the way you ask decides what you hear
- question: who gets blamed if it messes up
  modules:
    - data-privacy-and-risk
    - customer-support
    - content-and-search
  evidence:
    - Expect to be held to what your advertisements
    - a court or regulator may do the same
    - You are the author of whatever you send
    - these become her claims when she publishes
    - supplier usually leaves you responsible
- question: put a clients bank details in by accident
  modules:
    - data-privacy-and-risk
  evidence:
    - Turn off the link, and confirm
    - Resist the urge to delete everything
    - may have to notify a regulator
    - Ask the provider about access and deletion
    - Whose information was it, and exactly which
- question: do we need written ai rules
  modules:
    - data-privacy-and-risk
  evidence:
    - A policy is only useful if someone
    - Use the firm's accounts for work
    - Each rule tells someone what to do
    - list your own risks, choose the precautions
- question: nobody finds my website
  modules:
    - content-and-search
  evidence:
    - a page has three hurdles to clear
    - missing from it cannot appear in the results
    - show whether a page is indexed
    - Put the answer near the top
    - Confirm that it is indexed and linked to
    - links from real organisations are one sign
- question: will google punish ai blogs
  modules:
    - content-and-search
  evidence:
    - not in itself the problem
- question: what should i be writing about
  modules:
    - content-and-search
  evidence:
    - A question that one buyer took the trouble
    - Would the person asking plausibly buy from you
    - Gather thirty or so recent enquiries
    - Owners often avoid the price question
- question: how to get chatgpt to recomend my shop
  modules:
    - content-and-search
  evidence:
    - So the same groundwork applies
    - Nobody outside those companies can guarantee you
    - Ask an assistant that can search the web
- question: posting loads and no enquiries
  modules:
    - content-and-search
  evidence:
    - Ask whether these readers are buyers
    - 86% of the visits and no business
    - Would the person asking plausibly buy from you
    - a new page may need several months
    - Hardly any would live within his reach
- question: do keywords still matter
  modules:
    - content-and-search
  evidence:
    - Repeating the phrase in every sentence adds nothing
    - Search engines generally understand that
    - that is what they will search for
- question: facebook ads eating my money
  modules:
    - ads-and-outreach
  evidence:
    - Set an end date and a total limit
    - Choose the goal nearest to a sale
    - pursue exactly the goal you set
    - divide your price by your contribution
    - pause the adverts in one area
    - He will pause early if the first
- question: no one replys to cold emails
  modules:
    - ads-and-outreach
  evidence:
    - examine the list and the offer before
    - gives a true reason for writing
    - it could go to anyone
    - who has a reason to hear from you
    - Follow up once or twice
    - A follow-up should bring something new
- question: how much should i pay to get a customer
  modules:
    - ads-and-outreach
    - retention-and-lifetime-value
  evidence:
    - spend up to $120 to gain a customer
    - set two limits on what you will pay
    - three times the acquisition cost
    - Most he can pay for
    - the first purchase is the safer guide
    - How much would you pay for a customer
- question: can ai write my ads
  modules:
    - ads-and-outreach
  evidence:
    - one idea in thirty hats
    - Write five adverts for
    - Find up to four distinct reasons why people
    - You hold evidence for every claim
- question: lots of clicks no sales
  modules:
    - ads-and-outreach
    - conversion-and-ab-tests
  evidence:
    - Ask for clicks and it finds people
    - Choose the goal nearest to a sale
    - link opens a page that makes the same
    - people who have shown that they want something
    - look at the funnel before raising the advertising
    - Putting people off may seem an odd aim
- question: my emails end up in spam
  modules:
    - ads-and-outreach
  evidence:
    - Dead addresses and spam complaints damage your reputation
    - settings are called SPF, DKIM and DMARC
- question: too many enquiries who do i ring first
  modules:
    - lead-scoring
  evidence:
    - where your next hour of selling should go
    - Agree when to speak again
    - Phone call, offering a site visit
    - multiply the chance by the job's profit
    - that grid may be all the scoring
- question: how to spot time wasters
  modules:
    - lead-scoring
  evidence:
    - guards against mistaking activity for intent
    - a date, a request for a quote
    - the type of job, its size, the budget
    - Ask one or two questions first
    - Settle such matters with a rule before
- question: how do i give leeds points
  modules:
    - lead-scoring
  evidence:
    - divides each gap by five and rounds
    - she compares the leads that had it
    - Three to five distinct signals are plenty
    - choose points by judgement, call them guesses
    - She calls 8 or more band A
    - Between 10 and 60 desks
- question: signs someone is ready to buy
  modules:
    - lead-scoring
  evidence:
    - a date, a request for a quote
    - guards against mistaking activity for intent
    - Has 10 to 60 desks
- question: We get about 40 quote requests a week and I can only chase half. The ones I pick keep going quiet. Better way?
  modules:
    - lead-scoring
  evidence:
    - where your next hour of selling should go
    - she compares the leads that had it
    - multiply the chance by the job's profit
    - Agree when to speak again
    - a score is likely to be worth building
    - guards against mistaking activity for intent
- question: is an old enquiry worth chasing
  modules:
    - lead-scoring
  evidence:
    - Remove the points for urgency when a date
    - appear overnight and fade in weeks
- question: people fill the basket then leave
  modules:
    - conversion-and-ab-tests
  evidence:
    - people who have shown that they want something
    - Buy from yourself, on mobile data
    - Show delivery charges and other fees early
    - Give them an errand
    - booking form demands every guest's name
    - A funnel tells you where people leave
- question: whats a split test
  modules:
    - conversion-and-ab-tests
  evidence:
    - divides visitors at random between the present version
- question: how many visiters do i need for a test
  modules:
    - conversion-and-ab-tests
  evidence:
    - Here is what those choices demand
    - double the last column and divide
    - roughly quadruples the people you need
    - it needs 6,750 for each version
    - would need about 3,720 visitors to detect
- question: new page is winning after 2 days can i stop
  modules:
    - conversion-and-ab-tests
  evidence:
    - Because early results swing wildly
    - Just do not declare a winner
    - Write down the sample size and confidence level
    - version B is far ahead
- question: what do i change on my site first
  modules:
    - conversion-and-ab-tests
  evidence:
    - people who have shown that they want something
    - Say what you do, for whom and where
    - Choose the step that looks least explicable
    - Sort what you find into repairs and ideas
    - give every idea on your list one
- question: can i test price and headline together
  modules: []
  kind: near-miss
- question: how personal is too creepy
  modules:
    - personalisation
  evidence:
    - willing to print the reason
    - Do not let a system guess at health
    - strength of the evidence set the boldness
    - you meant him to know only the first
    - Even facts freely given need care
    - would not read aloud to the customer
- question: diffrent offers for diffrent people how
  modules:
    - personalisation
  evidence:
    - with one approved version for each
    - Dividing them by situation is more productive
    - A segment deserves to exist when
    - A published discount for students, members
    - rewrite only the opening paragraph
- question: is putting their name in the email enough
  modules:
    - personalisation
  evidence:
    - it spares the customer some work
    - would tell them something substantially different
    - Save the AI for the paragraph whose meaning
- question: splitting my list into groups
  modules:
    - personalisation
  evidence:
    - with one approved version for each
    - Dividing them by situation is more productive
    - A segment deserves to exist when
    - Each gets the first that applies
    - Define no more than three segments
- question: keeps suggesting things they already bought
  modules:
    - personalisation
  evidence:
    - often returned or already owned
    - Show alternatives before the decision and companions
    - dismiss a suggestion and not meet it again
- question: need permission to use what people ordered before?
  modules:
    - personalisation
    - data-privacy-and-risk
  evidence:
    - Many places regulate tracking people online
    - A new purpose needs fresh thought
    - Have a proper reason for using the information
- question: they buy once and vanish
  modules:
    - retention-and-lifetime-value
  evidence:
    - watch for the second purchase or first real
    - Whatever goes wrong here goes wrong early
    - Help with the first use
    - For the reason, you need words
    - where a delighted customer vanishes for a decade
- question: whats a customer actually worth
  modules:
    - retention-and-lifetime-value
  evidence:
    - gross profit that an average customer brings
    - Lifetime value = order value
    - Lifetime value is therefore
    - profit from the first three years alone
    - ask whether it is sales or profit
- question: can i tell whos about to cancel
  modules:
    - retention-and-lifetime-value
  evidence:
    - departure from the customer's own habit
    - Divide the days since each customer's last order
    - people stop turning up well before
    - It learns from past leavers
    - Flag anyone above 2
- question: win back old custmers
  modules:
    - retention-and-lifetime-value
  evidence:
    - Put it right, and tell them what
    - Choose up to three to contact this week
    - Respect marketing opt-outs when you write
    - Ringing 400 customers for six minutes each
    - Some would have stayed anyway
- question: should i give a discount to stop them leaving
  modules:
    - retention-and-lifetime-value
  evidence:
    - Some would have stayed anyway
    - The company gave away $13,000
    - Money is the right answer to few
    - Renewal rate needed = usual rate
    - Customers stay longer and are worth less
    - Put it right, and tell them what
- question: what does churn mean
  modules:
    - retention-and-lifetime-value
  evidence:
    - the share who left, is 40%
    - The share of customers lost in a year
    - Monthly and yearly churn are easily confused
- question: sick of answering the same questions
  modules:
    - customer-support
  evidence:
    - Mend the confusing page, the missing email
    - a saved reply is quicker still
    - find out why they are having to ask
    - A small business can start with one document
    - Pick one reason to prevent
- question: customers hate our chat bot
  modules:
    - customer-support
  evidence:
    - any idea of when to stop
    - Hands over, the first time they ask
    - button permanently on view
    - study the ten bad conversations
    - Introduce it as automated
- question: when should a real person take over
  modules:
    - customer-support
  evidence:
    - Hands over, the first time they ask
    - Do not rely on the tool's own sense
    - They turn on photographs, history and goodwill
- question: bot promised a refund we dont do
  modules:
    - customer-support
    - data-privacy-and-risk
  evidence:
    - a court or regulator may do the same
    - contact them, put it right and look
    - look at which passage the tool used
    - Expect to be held to what your advertisements
    - Write down what you do not offer
    - inventing a price or promise
- question: how do i teach it our policys
  modules:
    - customer-support
    - build-buy-and-cost
    - how-ai-works
  evidence:
    - A small business can start with one document
    - keeps each condition beside the promise it limits
    - When a policy changes, replace the old entry
    - Write down what you do not offer
    - normally the right way to supply facts
    - Keep important facts in a document you supply
- question: is my bot actually helping anyone
  modules:
    - customer-support
  evidence:
    - share of conversations that never reached a person
    - Time until the problem is solved
    - She then reads 50 of the 300
    - compares those 350 with her email
    - In many reports, these are both successes
- question: drowning in admin
  modules:
    - choosing-your-first-project
    - automating-operations
    - roi-and-roll-out
  evidence:
    - look through your sent emails and your calendar
    - Take twenty minutes over a process that runs
    - Ask of each step what would go wrong
    - ask who would notice if it stopped
    - Paperwork swallows the week
    - You are looking for a task with something
- question: can it read invoices and enter them
  modules:
    - automating-operations
    - agents
  evidence:
    - A model reads a supplier's invoice
    - Nearly one invoice in five has something wrong
    - File the document and create a draft bill
    - tests, done by ordinary arithmetic and look-ups
    - Copying invoices into the accounts is such
- question: what jobs can i automat
  modules:
    - automating-operations
    - choosing-your-first-project
    - agents
  evidence:
    - handling bookings, timesheets or supplier bills
    - Notice what you type again and again
    - AI earns its keep where the material varies
    - comes up at least twenty times a month
    - If you can draw the job on one
- question: automation stopped and nobody noticed
  modules:
    - automating-operations
  evidence:
    - count what came in, count where it went
    - the alert for failures stays silent
    - usual symptom is a pleasantly quiet morning
- question: Every order gets copied from email into a spreadsheet then into the accounts by hand. Takes my wife all Friday. Can that be done for us?
  modules:
    - automating-operations
  evidence:
    - read something untidy and turn it into
    - To join separate products, there are
    - Look first in the software you already own
    - That untidy remainder is the work for AI
    - receives 600 orders a month by email
    - The warehouse spreadsheet dates from before
- question: do i still have to check everything it does
  modules:
    - how-ai-works
    - automating-operations
    - agents
  evidence:
    - let it run, and look at a sample
    - how you stop reading every result yourself
    - Automatic, with a weekly sample
    - One well-defined kind goes through alone
    - compare a random sample of automatic cases
    - a person checks a sample
- question: whats an agent
  modules:
    - agents
    - automating-operations
  evidence:
    - given a goal and some tools
    - The model, as it goes
    - The surrounding software carries it out
    - A system that picks its own steps
- question: safe to let it send emails by itself?
  modules:
    - agents
    - how-ai-works
  evidence:
    - save approvals for actions that spend, promise
    - have a person approve what leaves
    - Asking a known supplier for a delivery date
    - send out private information without approval
    - a person checks each one before it goes
    - An agent with all three abilities might comply
- question: stop it spending money without asking
  modules:
    - agents
    - build-buy-and-cost
  evidence:
    - Set a ceiling for each action
    - save approvals for actions that spend, promise
    - Pay, delete or change permissions
    - a permission setting is the key
    - A hard limit stops the spending
    - passes a set number of steps
- question: agent vs chatbot whats the diffrence
  modules:
    - agents
  evidence:
    - The model, as it goes
    - given a goal and some tools
    - An agent that misreads it can buy
    - An agent may take thirty steps before
- question: can someone trick it into doing things
  modules:
    - how-ai-works
    - agents
    - customer-support
  evidence:
    - no wording of your own reliably prevents it
    - words in a document get treated as orders
    - An agent with all three abilities might comply
    - Filters that look for such tricks help
    - a customer can get it to repeat
- question: how much access do i give it
  modules:
    - agents
    - automating-operations
  evidence:
    - begin with no access, and add only
    - Allowed, one case at a time
    - offers only all-or-nothing access
    - grant only the access that the job requires
    - Remove one of the three abilities
    - let it sign in as you
- question: will i run out of cash
  modules:
    - forecasting
  evidence:
    - putting each amount in the week when
    - The usual form has thirteen weeks
    - The figure to look for is the
    - Delay your largest receipt by three weeks
    - wages, rent, loans, tax, insurance
- question: how much stock to order for xmas
  modules:
    - forecasting
  evidence:
    - This December will be like last December
    - Share of occasions to cover
    - The order must also take account
    - For goods that keep, one too many
    - start with the same period last year
    - To forecast, put the season back
- question: forcast next months sales
  modules:
    - forecasting
  evidence:
    - make a forecast so simple that it is
    - average of the last four Fridays
    - This December will be like last December
    - To forecast, put the season back
    - try standard forecasting methods and backtest them
    - You need a plain table with one row
- question: only got a year of figures is that enough
  modules:
    - forecasting
  evidence:
    - need to have seen it at least twice
    - Given 24 monthly totals, it has very little
- question: my predictions are always way off
  modules:
    - forecasting
  evidence:
    - Bias is the most curable kind of error
    - Cover up the end of your history
    - Six misses in a row on the same
    - Ignore the signs and average the errors
    - Mark the wedding order that will not recur
    - Expect to land outside such a range
- question: busy summer dead winter how do i plan
  modules:
    - forecasting
  evidence:
    - summer runs at 1.4 times the normal level
    - To forecast, put the season back
    - The method works equally well for months
    - This captures the season and ignores everything
- question: get one made or use off the shelf
  modules:
    - build-buy-and-cost
  evidence:
    - the firm should buy it and change
    - anything dearer has to justify itself against this
    - solved the problem for hundreds of firms
    - A developer writes software to your requirements
    - add up everything over the same period
    - your choice is between switching on and buying
- question: whats all this going to cost realy
  modules:
    - build-buy-and-cost
    - choosing-your-first-project
  evidence:
    - add up everything over the same period
    - Set-up and training, once
    - Total = set-up + months
    - AI is sold by several different units
    - Work out a normal month, your busiest month
    - Getting started has a cost as well
- question: any hidden costs
  modules:
    - build-buy-and-cost
  evidence:
    - Other things turn the meter unseen
    - Idle seats cost the same as busy ones
    - add up everything over the same period
    - Set-up and training, once
    - Export and tidy the records
    - List every charge as one-off
- question: agency wants 15k for a custom bot is that mad
  modules:
    - build-buy-and-cost
  evidence:
    - Ask three suppliers to solve the same problem
    - anything dearer has to justify itself against this
    - A custom system is dear to start
    - Pay in stages, starting with a small one
    - Ask to see where a good prompt
    - A developer writes software to your requirements
- question: dont want to be stuck with one supplier
  modules:
    - build-buy-and-cost
  evidence:
    - Hold the master copies of your prompts
    - it needs no clause in the contract
    - Paying for software does not automatically make
    - For an unproven tool, pay monthly
    - Look for the renewal date, the notice period
- question: what to ask the ai salesman before signing
  modules:
    - how-ai-works
    - build-buy-and-cost
    - data-privacy-and-risk
  evidence:
    - Which steps follow fixed rules, which predict
    - Look for the renewal date, the notice period
    - A demonstration uses cases that the seller chose
    - Is our material used only to serve us
    - Can we reduce the number mid-term
    - List every charge as one-off
    - Paying for software does not automatically make
- question: how do i know its paying off
  modules:
    - roi-and-roll-out
    - choosing-your-first-project
  evidence:
    - what you got back, less what you spent
    - difference between what happened and
    - Hold back a random share of cases
    - time at least ten ordinary cases
    - whether the next quarter is worth paying for
    - Subtract the new minutes, including checking
- question: my team wont use it
  modules:
    - roi-and-roll-out
  evidence:
    - People fear blame for the tool's errors
    - Ask your most experienced doubter
    - Take a small group through their own cases
    - whether they will still be paid for them
    - the manager sits beside people and watches
- question: staff scared for there jobs
  modules:
    - roi-and-roll-out
  evidence:
    - whether they will still be paid for them
    - not planning to cut anyone's hours
    - If you do expect to need fewer hours
    - Decide before you announce, and say only
    - write your own announcement
- question: saves hours but profit is the same
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - Saved time is not cash
    - but their pay has not changed
    - write down what the saved hours are for
- question: how to work out roi
  modules:
    - roi-and-roll-out
    - choosing-your-first-project
  evidence:
    - what you got back, less what you spent
    - First-year ROI = ($24,000
    - marking each figure as measured or guessed
    - including training and the owner's time
    - Subtract the new minutes, including checking
    - is what the firm gains
- question: trial went well now what
  modules:
    - roi-and-roll-out
  evidence:
    - in waves, each small enough to reverse
    - who ran the trial writes a single page
    - picks a typical site, with part-time staff
    - For each wave, write who starts
    - Begin a second project when the first runs
- question: when do i pull the plug
  modules:
    - roi-and-roll-out
    - choosing-your-first-project
  evidence:
    - whether the next quarter is worth paying for
    - have had two quarters to improve
    - whether the months ahead will repay
    - 27 or more, or guardrail broken
    - Decide in advance which events mean going
- question: sole trader or limited company
  modules: []
  kind: near-miss
- question: when do i have to register for vat
  modules: []
  kind: near-miss
- question: how do i sack someone whos always late
  modules: []
  kind: near-miss
- question: how to get a business loan
  modules: []
  kind: near-miss
- question: trademark my shop name
  modules: []
  kind: near-miss
- question: what should i pay my first employee
  modules: []
  kind: near-miss
- question: landlord putting the shop rent up 30%
  modules: []
  kind: near-miss
- question: take a customer to small claims
  modules: []
  kind: near-miss
- question: how much is my business worth if i sell
  modules: []
  kind: near-miss
- question: do i need public liabilty insurance
  modules: []
  kind: near-miss
- question: how do i design a logo
  modules: []
  kind: near-miss
- question: is a trade show stand worth it
  modules: []
  kind: near-miss
- question: holiday pay for part timers
  modules: []
  kind: near-miss
- question: my business partner wants out
  modules: []
  kind: near-miss
- question: importing from china customs duty
  modules: []
  kind: near-miss
- question: how to film good tiktoks
  modules: []
  kind: near-miss
- question: cheaper card machine fees
  modules: []
  kind: near-miss
- question: can i claim my van on tax
  modules: []
  kind: near-miss
- question: how to pitch to investors
  modules: []
  kind: near-miss
- question: are there grants for small firms
  modules: []
  kind: near-miss
- question: should i franchise
  modules: []
  kind: near-miss
- question: how do i start selling on amazon
  modules: []
  kind: near-miss
- question: move my domain to a new host
  modules: []
  kind: near-miss
- question: get my product into supermarkets
  modules: []
  kind: near-miss
- question: good interview questions for a shop manager
  modules: []
  kind: near-miss
- question: how do i code a neural network in python
  modules: []
  kind: near-miss
- question: haggling with my wholesaler
  modules: []
  kind: near-miss
- question: setting up staff pensions
  modules: []
  kind: near-miss
- question: sales commision what percent is normal
  modules: []
  kind: near-miss
- question: my instagram got hacked how do i get it back
  modules: []
  kind: near-miss
- question: how to lay out my shop floor
  modules: []
  kind: near-miss
- question: Thinking of opening a second cafe across town. How do I pick a good site?
  modules: []
  kind: near-miss
- question: dividends or salary
  modules: []
  kind: near-miss
- question: how to write a tender for the council
  modules: []
  kind: near-miss
- question: parcels keep arriving broken
  modules: []
  kind: near-miss
- question: how long to roast a chicken
  modules: []
  kind: unrelated
- question: who won the football last night
  modules: []
  kind: unrelated
- question: will it rain tomorow
  modules: []
  kind: unrelated
- question: my knee hurts on stairs
  modules: []
  kind: unrelated
- question: good film for tonight
  modules: []
  kind: unrelated
- question: capital of peru
  modules: []
  kind: unrelated
- question: puppy wont stop biting
  modules: []
  kind: unrelated
- question: how do i get red wine out of a shirt
  modules: []
  kind: unrelated
- question: cheap flights to malaga
  modules: []
  kind: unrelated
- question: why is the sky blue
  modules: []
  kind: unrelated
- question: easy guitar chords
  modules: []
  kind: unrelated
- question: when to plant tulips
  modules: []
  kind: unrelated
- question: baby wont sleep
  modules: []
  kind: unrelated
- question: how did henry the eighth die
  modules: []
  kind: unrelated
- question: rules of chess castling
  modules: []
  kind: unrelated
- question: paying for 5 subscriptions and barely use them
  modules:
    - roi-and-roll-out
    - build-buy-and-cost
  evidence:
    - including subscriptions that nobody thinks of as projects
    - whether the next quarter is worth paying for
    - Export what you need, withdraw the tool's access
    - Idle seats cost the same as busy ones
