# Model-labelled. Written from the learner's description and the module titles alone. Never tune on them.
- question: why does it make stuff up
  modules:
    - how-ai-works
  evidence:
    - it may supply something of the right shape
    - guarantees that a likely sentence is a true
    - trained on a vast amount of text
    - next to nothing about yours
- question: chatgpt gave me a wrong price and sounded so sure
  modules:
    - how-ai-works
  evidence:
    - Its worst answer can be as polished
    - it may supply something of the right shape
    - Take most care over names, figures, dates
    - can produce a figure that merely looks right
    - That makes invention less likely
- question: how does ai actualy work
  modules:
    - how-ai-works
  evidence:
    - trained on a vast amount of text
    - Predicting text well requires picking up grammar
    - learnt from an enormous quantity of other
    - a stored set of patterns
    - Says something plausible and untrue
- question: can i trust its sums
  modules:
    - how-ai-works
  evidence:
    - can produce a figure that merely looks right
    - added up a three-dog booking incorrectly
- question: it forgets what i told it earlier
  modules:
    - how-ai-works
  evidence:
    - earlier details can be overlooked or dropped
    - Your correction sits on the desk
- question: different answer every time i ask, why
  modules:
    - how-ai-works
  evidence:
    - some chance in the choice of each word
- question: does it know about recent stuff
  modules:
    - how-ai-works
  evidence:
    - patchy on anything local, private or recent
    - A close relative is the stale answer
    - by searching the web or opening files
- question: where do i even start
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - with work you already do
    - look through your sent emails and your calendar
    - a task with something that starts it
    - Put each item on your list through five
    - Imagine that twice as many customers wanted you
- question: too many ideas cant pick one
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - Put each item on your list through five
    - Prefer the candidate whose disappointing case
    - Aim to finish with two or three
    - Put the idea through
- question: whats a good first job to give it in a garage
  modules:
    - choosing-your-first-project
  evidence:
    - make one recurring job measurably better
    - a task with something that starts it
    - look through your sent emails and your calendar
    - at least twenty times a month
    - AI earns its keep where the material varies
- question: how long shoud i trial it for
  modules:
    - choosing-your-first-project
  evidence:
    - uses it for four weeks on every quote
    - Change one thing and allow two more weeks
    - accept fewer and run the trial for longer
    - Four weeks after the first live quote
- question: is my flower shop too small for this
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - accept fewer and run the trial for longer
    - A small firm that makes two or three
- question: what jobs should i not give it
  modules:
    - how-ai-works
    - choosing-your-first-project
  evidence:
    - a qualified person decides, working from the original
    - keep decisions about people's jobs, homes and credit
    - choose something else to learn on
    - nobody in the business can tell a right
    - can be written as a fixed rule
- question: the answers are so bland
  modules:
    - prompting
    - content-and-search
  evidence:
    - Details that only you know
    - could have come from any shop
    - easier to show than to describe
    - Ask whether a competitor could put their name
- question: how do i ask it properly
  modules:
    - prompting
  evidence:
    - Say what you want made, who will read
    - Supply what happened and what you have decided
    - 'Describe the finished thing: its length'
    - Say what the draft must be tested against
    - four things you would tell a new employee
- question: make it sound like me
  modules:
    - prompting
  evidence:
    - Find three things you wrote yourself
    - easier to show than to describe
    - handier to have their habits written down
    - Describe how I write in six to eight
    - Make your own voice guide in the exercise
- question: wat do i put in a promt
  modules:
    - prompting
  evidence:
    - Say what you want made, who will read
    - Supply what happened and what you have decided
    - 'Describe the finished thing: its length'
    - Say what the draft must be tested against
    - Write an email to a customer whose lamp
- question: should i show it examples
  modules:
    - prompting
  evidence:
    - Find three things you wrote yourself
    - easier to show than to describe
    - Use real messages to customers
    - Label each piece of material with its purpose
- question: first draft was rubbish, now what
  modules:
    - prompting
  evidence:
    - A disappointing draft is evidence about your prompt
    - Details that only you know
    - After two corrections that have not worked
    - Ask for three short versions
    - says what to keep as well as what
- question: sick of typing the same instructions every day
  modules:
    - prompting
  evidence:
    - made the same request three times
    - they become a short form at the bottom
    - If your assistant can store standing instructions
    - A shared document is library enough
    - Turn your most frequent request into a form
- question: can i paste in client accounts
  modules:
    - data-privacy-and-risk
    - how-ai-works
  evidence:
    - An approved account, for an approved job
    - A confidentiality agreement can forbid passing
    - Client material goes only into the tools listed
    - Until you have checked the terms
    - ask how much the job really needs
- question: is it gdpr ok
  modules:
    - data-privacy-and-risk
  evidence:
    - Many privacy laws share a few ideas
    - Rules on privacy, fair trading, discrimination
    - Promises also vary between plans
    - right to see, correct or delete
- question: will they train on my stuff
  modules:
    - data-privacy-and-risk
    - how-ai-works
  evidence:
    - Promises also vary between plans
    - Is our material used only to serve us
    - A supplier can honour it completely
    - read by staff or used to train future
    - Models can reproduce some of what
- question: staff using chatgpt on their own phones
  modules:
    - data-privacy-and-risk
  evidence:
    - Banning everything leaves the ten-past-five email
    - including on your own phone
    - Use the firm's accounts for work
    - still hers after she leaves the clinic
    - with which the clinic has no agreement
- question: do i need an ai polcy
  modules:
    - data-privacy-and-risk
  evidence:
    - A policy is only useful if someone
    - Use the firm's accounts for work
    - Try it on a colleague with a real
    - Each rule tells someone what to do
- question: i put a customers details in by mistake
  modules:
    - data-privacy-and-risk
  evidence:
    - Resist the urge to delete everything
    - Turn off the link, and confirm
    - you may have to notify a regulator
    - Ask the provider about access and deletion
    - Whose information was it, and exactly which
- question: is taking the names off enough
  modules:
    - data-privacy-and-risk
  evidence:
    - while a row can be traced
    - Four facts that a neighbour might know
    - He can drop the notes
    - 1,200 people and considers it anonymous
- question: nobody finds my website
  modules:
    - content-and-search
  evidence:
    - A page that is missing from it cannot
    - no other page links to the new one
    - says what the page offers and where
    - Confirm that it is indexed and linked to
    - favour useful answers from sources that others trust
- question: what should i blog about
  modules:
    - content-and-search
  evidence:
    - You own a better list already
    - Would the person asking plausibly buy from you
    - Gather thirty or so recent enquiries
    - Owners often avoid the price question
- question: does google punish ai writing
  modules:
    - content-and-search
  evidence:
    - is not in itself the problem
    - Shuffling the words adds no information
- question: how do i get chatgpt to mention my shop
  modules:
    - content-and-search
  evidence:
    - specific statements that make sense when quoted alone
    - Nobody outside those companies can guarantee you
- question: need product descripshuns for 200 items
  modules: []
  kind: near-miss
- question: no time to post every week
  modules:
    - content-and-search
  evidence:
    - reshaping is something assistants do well
    - Three social posts, each making a different point
    - Two pages a month that you can keep
- question: my facebook ads just eat money
  modules:
    - ads-and-outreach
  evidence:
    - Choose the goal nearest to a sale
    - Set an end date and a total limit
    - pursue exactly the goal you set
    - a new customer stops being worth having
    - Ask for clicks and it finds people
- question: how much should i spend on ads
  modules:
    - ads-and-outreach
    - retention-and-lifetime-value
  evidence:
    - enough for about ten if his guesses hold
    - he can spend up to $120
    - a new customer stops being worth having
    - do this sum for your own best-selling offer
    - set two limits on what you will pay
- question: nobody replys to my cold emails
  modules:
    - ads-and-outreach
  evidence:
    - examine the list and the offer before
    - gives a true reason for writing
    - Follow up once or twice
    - find out who has a reason to hear
    - but it could go to anyone
- question: am i allowed to email people i dont know
  modules:
    - ads-and-outreach
  evidence:
    - Rules on unsolicited messages differ sharply by place
    - Why you are allowed to contact this person
    - read the regulator's guidance for your location
    - Where cold email is ruled out
- question: how do i know if an advert paid off
  modules:
    - ads-and-outreach
  evidence:
    - compare their claims with your total of new
    - divide your price by your contribution
    - sales divided by the cost of the adverts
    - A platform generally takes credit when someone buys
    - Agency fees, software and your own hours
- question: can ai write my adverts
  modules:
    - ads-and-outreach
  evidence:
    - one idea in thirty hats
    - Write five adverts for
    - You hold evidence for every claim
    - Find up to four distinct reasons why people
- question: too many enquiries who do i ring first
  modules:
    - lead-scoring
  evidence:
    - suggests where your next hour of selling
    - Agree when to speak again
    - multiply the chance by the job's profit
    - Phone call, offering a site visit
- question: how to spot time wasters
  modules:
    - lead-scoring
  evidence:
    - guards against mistaking activity for intent
    - Ask one or two questions first
    - the type of job, its size, the budget
    - a date, a request for a quote
- question: what is lead scorring
  modules:
    - lead-scoring
  evidence:
    - suggests where your next hour of selling
    - You already score your leads
- question: how quick should i get back to people
  modules:
    - lead-scoring
    - ads-and-outreach
  evidence:
    - Phone call, offering a site visit
    - whose leads sit unread for a week
    - Reply yourself, the same day
- question: I do books for small firms and get about 20 enquiries a month. is that enough to work out which ones will sign up
  modules:
    - lead-scoring
  evidence:
    - With only a few dozen leads
    - want at least twenty leads on each side
    - Ranking a queue achieves little when everyone
    - use the grid and start keeping the records
    - With forty wins it has the same thin
- question: my top scored leads arent buying
  modules:
    - lead-scoring
  evidence:
    - Fourteen of the 25 best leads did not
    - the score is no better than a raffle
    - Information from later in the story makes
    - Remove the points for urgency
    - Points learnt from one mixture of leads
- question: people look but dont buy
  modules:
    - conversion-and-ab-tests
  evidence:
    - people who have shown that they want something
    - counts how many people reach each step
    - Buy from yourself, on mobile data
    - Find a few people who resemble your customers
    - Give a price, or a range and what
    - full of objections in the customer's own words
- question: whats an ab test
  modules:
    - conversion-and-ab-tests
  evidence:
    - divides visitors at random between the present version
- question: how long do i run a test
  modules:
    - conversion-and-ab-tests
  evidence:
    - Round up to whole weeks, with a minimum
    - run for whole weeks, since Sunday's visitors
    - judge the test once, at a size chosen
- question: not many visitors can i still test
  modules:
    - conversion-and-ab-tests
  evidence:
    - He should not run an A/B test
    - Watching tells you what they misread
    - You may have a larger audience somewhere else
    - A site with modest traffic therefore cannot measure
    - Keep a dated diary of changes
- question: new page is winning after 2 days shall i switch
  modules:
    - conversion-and-ab-tests
  evidence:
    - Because early results swing wildly
    - Just do not declare a winner
    - run for whole weeks, since Sunday's visitors
- question: everyone leaves at the chekout
  modules:
    - conversion-and-ab-tests
  evidence:
    - Buy from yourself, on mobile data
    - people who have shown that they want something
    - Show delivery charges and other fees early
    - the booking form demands every guest's name
    - Find a few people who resemble your customers
- question: what to change first on my site
  modules:
    - conversion-and-ab-tests
  evidence:
    - people who have shown that they want something
    - Say what you do, for whom and where
    - Choose the step that looks least explicable
    - That is a fault, and the owner has
- question: how personal is too creepy
  modules:
    - personalisation
  evidence:
    - not be willing to print the reason
    - Do not let a system guess at health
    - write the honest explanation that would go underneath
    - let the strength of the evidence set
    - But you meant him to know only
- question: should everyone get the same email
  modules:
    - personalisation
  evidence:
    - with one approved version for each
    - A segment deserves to exist when
    - Dividing them by situation is more productive
    - If you could swap two versions
- question: how do i split up my customer list
  modules:
    - personalisation
  evidence:
    - Dividing them by situation is more productive
    - A segment deserves to exist when
    - Each gets the first that applies
    - Define no more than three segments
    - First lesson within a fortnight
- question: suggesting other things they might buy
  modules:
    - personalisation
  evidence:
    - work out a simple version from your own
    - An experienced member of staff can choose
    - Show alternatives before the decision and companions after
    - count its three most common companions
    - share of these baskets divided by its share
- question: it keeps showing people what they already bought
  modules:
    - personalisation
  evidence:
    - often returned or already owned
    - Show alternatives before the decision and companions after
- question: is putting there first name in enough
  modules:
    - personalisation
  evidence:
    - it spares the customer some work
    - Dividing them by situation is more productive
- question: customers come once and never again
  modules:
    - retention-and-lifetime-value
  evidence:
    - watch for the second purchase or first real
    - Whatever goes wrong here goes wrong early
    - Help with the first use
    - For the reason, you need words
- question: whats a customer worth to me
  modules:
    - retention-and-lifetime-value
  evidence:
    - gross profit that an average customer brings
    - Lifetime value = order value
    - Lifetime value is therefore $120
    - A year's sales, less refunds and sales tax
    - profit from the first three years alone
- question: how can i tell whos about to leave
  modules:
    - retention-and-lifetime-value
  evidence:
    - a departure from the customer's own habit
    - Divide the days since each customer's last order
    - Flag anyone above 2
    - With subscriptions, watch use
    - It learns from past leavers
- question: getting old custmers back
  modules:
    - retention-and-lifetime-value
  evidence:
    - Put it right, and tell them what has
    - Choose up to three to contact this week
    - Ringing 400 customers for six minutes each
    - Respect marketing opt-outs when you write to former
- question: I groom dogs and some regulars have drifted off since spring. should I send them all a discount
  modules:
    - retention-and-lifetime-value
  evidence:
    - Some would have stayed anyway, and will take
    - Before you do, consider who will receive it
    - Money is the right answer to few
    - Put it right, and tell them what has
    - You need no offer and no mention
    - The company gave away $13,000
- question: whats churn
  modules:
    - retention-and-lifetime-value
  evidence:
    - the share who left, is 40%
    - Monthly and yearly churn are easily confused
    - The share of customers lost in a year
- question: answering the same questions all day
  modules:
    - customer-support
  evidence:
    - find out why they are having to ask
    - Mend the confusing page, the missing email
    - a saved reply is quicker still
    - A small business can start with one document
- question: will a chatbot annoy people
  modules:
    - customer-support
  evidence:
    - any idea of when to stop
    - Hands over, the first time they ask
    - Introduce it as automated
    - seldom the best one to begin with
    - Another asks, gets nonsense, closes the window
- question: when should a real person take over
  modules:
    - customer-support
  evidence:
    - Hands over, the first time they ask
    - Do not rely on the tool's own sense
    - The way out should not depend on
    - They turn on photographs, history and goodwill
- question: bot told a customer the wrong thing am i liable
  modules:
    - customer-support
    - data-privacy-and-risk
  evidence:
    - a court or regulator may do the same
    - Expect to be held to what your advertisements
    - If it has told someone something wrong
- question: how do i know the chat bot is any good
  modules:
    - customer-support
  evidence:
    - Time until the problem is solved
    - Test whole conversations, in the product's preview mode
    - She then reads 50 of the 300
    - the share of conversations that never reached
    - Asks what they want to change
    - Keep reading a random few yourself
- question: can it deal with angry complaints
  modules:
    - customer-support
    - content-and-search
  evidence:
    - without arguing or admitting fault
    - or on its detecting anger
    - it cannot decide what you owe someone
    - wedding marquee leaked needs a phone call
    - useful here because it is not angry
- question: drowning in admin
  modules:
    - automating-operations
    - choosing-your-first-project
  evidence:
    - Ask of each step what would go wrong
    - a process that runs at least daily
    - look through your sent emails and your calendar
    - a task with something that starts it
- question: can it read invoces and reciepts for me
  modules:
    - automating-operations
    - build-buy-and-cost
  evidence:
    - tests, done by ordinary arithmetic and look-ups
    - Nearly one invoice in five has something wrong
    - File the document and create a draft bill
    - Tell the model to copy the printed figures
    - If a product does most of that job
- question: what should i automate first
  modules:
    - automating-operations
    - choosing-your-first-project
  evidence:
    - Ask of each step what would go wrong
    - a process that runs at least daily
    - at least twenty times a month
    - Put each item on your list through five
    - look through your sent emails and your calendar
- question: automation broke and nobody noticed
  modules:
    - automating-operations
  evidence:
    - count what came in, count where it went
    - the usual symptom is a pleasantly quiet morning
    - the alert for failures stays silent
    - how to tell that it is working
- question: my inbox is a mess can ai sort it
  modules:
    - customer-support
    - automating-operations
    - how-ai-works
  evidence:
    - Labels and summarises messages
    - Suggest up to eight reasons for contact
    - read something untidy and turn it into
    - An inbox tool might predict that a message
- question: do i still have to check everything
  modules:
    - automating-operations
    - how-ai-works
  evidence:
    - how you stop reading every result yourself
    - let it run, and look at a sample
    - Automatic, with a weekly sample
    - One well-defined kind goes through alone
- question: whats an agent
  modules:
    - agents
  evidence:
    - given a goal and some tools
    - The model, as it goes
    - The model reads it and makes another request
- question: can i let it order parts by itself
  modules:
    - agents
    - forecasting
  evidence:
    - An agent that misreads it can buy
    - It prepares the action, and a person approves
    - save approvals for actions that spend
    - Set a ceiling for each action
    - If software places orders for you
- question: how do i stop it doing somthing stupid
  modules:
    - agents
  evidence:
    - a permission setting is the key
    - begin with no access, and add only
    - Back the brief with settings
    - save approvals for actions that spend
    - Set a ceiling for each action
    - it needs to know when to give up
- question: can a dodgy email trick it
  modules:
    - how-ai-works
    - agents
  evidence:
    - no wording of your own reliably prevents it
    - words in a document get treated as orders
    - An agent with all three abilities might comply
    - Remove one of the three abilities wherever
- question: how much access should i give it
  modules:
    - agents
    - automating-operations
  evidence:
    - begin with no access, and add only
    - Allowed, one case at a time
    - If the product offers only all-or-nothing access
    - grant only the access that the job requires
    - Remove one of the three abilities wherever
- question: agent or just normal automation
  modules:
    - agents
    - automating-operations
  evidence:
    - draw the job on one page
    - Repeated work with a known route
    - most office routines do not need one
    - ask who decides the order of the steps
    - If you cannot finish the first
- question: how many roses to order for valentines
  modules:
    - forecasting
  evidence:
    - Running short is three times as painful
    - Share of occasions to cover
    - The order must also take account of how
    - first row that reaches 75%
    - start with the same period last year
- question: will i run out of cash
  modules:
    - forecasting
  evidence:
    - The usual form has thirteen weeks
    - The figure to look for is the
    - Delay your largest receipt by three weeks
    - putting each amount in the week when
    - wages, rent, loans, tax, insurance
- question: forcast keeps being wrong
  modules:
    - forecasting
  evidence:
    - Six misses in a row on the same
    - Bias is the most curable kind of error
    - Expect to land outside such a range
    - Cover up the end of your history
    - Your records show what you sold
- question: how much sales history do i need
  modules:
    - forecasting
  evidence:
    - A few months will show the pattern
    - Given 24 monthly totals
- question: busy in summer dead in january how to plan
  modules:
    - forecasting
  evidence:
    - Dividing each quarter's average by 500
    - To forecast, put the season back
    - works equally well for months of the year
    - This December will be like last December
- question: always too much stock or none
  modules:
    - forecasting
  evidence:
    - Share of occasions to cover
    - For goods that keep, one too many costs
    - put a price on one too few
    - Record the time you sold out
    - The order must also take account of how
- question: late payers mess up my cash planning
  modules:
    - forecasting
  evidence:
    - the week that each customer usually pays
    - The owner can ask for part payment
    - Delay your largest receipt by three weeks
- question: how much will all this cost
  modules:
    - build-buy-and-cost
  evidence:
    - add up everything over the same period
    - AI is sold by several different units
    - Set-up and training, once
    - Work out a normal month, your busiest month
    - Give a column to each route
- question: get one made or buy ready made
  modules:
    - build-buy-and-cost
  evidence:
    - Someone has solved the problem for hundreds
    - A developer writes software to your requirements
    - If a product does most of that job
    - anything dearer has to justify itself against this
    - write who would mend it in its second
    - Each route wins somewhere
- question: any hiden costs
  modules:
    - build-buy-and-cost
  evidence:
    - Other things turn the meter unseen
    - Idle seats cost the same as busy ones
    - add up everything over the same period
    - Set-up and training, once
    - any limit on price rises and any minimum
- question: what to ask the salesman before signing
  modules:
    - build-buy-and-cost
    - how-ai-works
    - data-privacy-and-risk
  evidence:
    - Look for the renewal date, the notice period
    - Which steps follow fixed rules, which predict
    - Use it to get proof that the thing
    - A demonstration uses cases that the seller chose
    - Paying for software does not automatically make it
    - Is our material used only to serve us
- question: dont want to be stuck with one supplier
  modules:
    - build-buy-and-cost
  evidence:
    - Hold the master copies of your prompts
    - The present supplier can therefore raise its price
    - For an unproven tool, pay monthly
    - Paying for software does not automatically make it
- question: what are tokens and why am i paying for them
  modules:
    - build-buy-and-cost
  evidence:
    - 1,000 tokens is very roughly 750 words
    - given its context afresh for every reply
    - You pay for reading as well as writing
- question: is it really saving me money
  modules:
    - choosing-your-first-project
    - roi-and-roll-out
  evidence:
    - Saved time is not cash
    - what you got back, less what you spent
    - Subtract the new minutes, including checking and rewrites
    - What the owner needs is the difference between
    - Staff save some daytime hours too
- question: my mechanics wont use it
  modules:
    - roi-and-roll-out
  evidence:
    - One person tried it once and got nonsense
    - Ask your most experienced doubter to find cases
    - Skip the tour of features
    - wondering whether they will still be paid
    - the manager sits beside people and watches
- question: staff scared for their jobs
  modules:
    - roi-and-roll-out
  evidence:
    - wondering whether they will still be paid
    - say only what you can stand behind
    - I am not planning to cut anyone's hours
    - If you do expect to need fewer hours
    - write your own announcement
- question: how to work out roi
  modules:
    - roi-and-roll-out
  evidence:
    - what you got back, less what you spent
    - First-year ROI = ($24,000
    - marking each figure as measured or guessed
    - Set-up cost $6,000, including training
    - Only 25 of the jobs are credited
- question: trial went ok how do i get evryone on it
  modules:
    - roi-and-roll-out
  evidence:
    - in waves, each small enough to reverse
    - For each wave, write who starts
    - who ran the trial writes a single page
    - picks a typical site, with part-time staff
    - Skip the tour of features
- question: when do i need to register for vat
  modules: []
  kind: near-miss
- question: should i go limited or stay sole trader
  modules: []
  kind: near-miss
- question: how do i sack someone
  modules: []
  kind: near-miss
- question: what should i charge for a full groom
  modules: []
  kind: near-miss
- question: how to get a business loan
  modules: []
  kind: near-miss
- question: landlord putting the shop rent up
  modules: []
  kind: near-miss
- question: how do i hire an apprentice
  modules: []
  kind: near-miss
- question: can i trademark my shop name
  modules: []
  kind: near-miss
- question: how do i take a customer to small claims
  modules: []
  kind: near-miss
- question: cheapest way to post parcels
  modules: []
  kind: near-miss
- question: selling to europe customs forms
  modules: []
  kind: near-miss
- question: how much holiday do part timers get
  modules: []
  kind: near-miss
- question: what insurance does a garage need
  modules: []
  kind: near-miss
- question: how to write a buisness plan
  modules: []
  kind: near-miss
- question: get more tiktok followers
  modules: []
  kind: near-miss
- question: how do i get a fake google review removed
  modules: []
  kind: near-miss
- question: my website is down
  modules: []
  kind: near-miss
- question: making a logo with ai
  modules:
    - data-privacy-and-risk
  evidence:
    - That matters more for a logo
- question: how do i train my own neural network in python
  modules: []
  kind: near-miss
- question: can i claim my van against tax
  modules: []
  kind: near-miss
- question: how much could i sell my business for
  modules: []
  kind: near-miss
- question: card machine fees too high
  modules: []
  kind: near-miss
- question: any grants for small firms
  modules: []
  kind: near-miss
- question: should i open a second shop
  modules: []
  kind: near-miss
- question: how to do a good window display
  modules: []
  kind: near-miss
- question: finding a cheaper wholesaler
  modules: []
  kind: near-miss
- question: how do i run payrol
  modules: []
  kind: near-miss
- question: is selling on amazon worth it
  modules: []
  kind: near-miss
- question: my instagram got hacked
  modules: []
  kind: near-miss
- question: should i pay influencers
  modules: []
  kind: near-miss
- question: how much electricity does ai use
  modules: []
  kind: near-miss
- question: what to do about a chargeback
  modules: []
  kind: near-miss
- question: falling out with my business partner
  modules: []
  kind: near-miss
- question: tips for a wedding fair stall
  modules: []
  kind: near-miss
- question: how do i do a bank reconcilliation
  modules: []
  kind: near-miss
- question: whats the weather tomorrow
  modules: []
  kind: unrelated
- question: easy chicken dinner
  modules: []
  kind: unrelated
- question: who won the football
  modules: []
  kind: unrelated
- question: my knee hurts on stairs
  modules: []
  kind: unrelated
- question: capital of australia
  modules: []
  kind: unrelated
- question: tell me a joke
  modules: []
  kind: unrelated
- question: how long to boil an egg
  modules: []
  kind: unrelated
- question: good film for tonight
  modules: []
  kind: unrelated
- question: cheap flights to malaga
  modules: []
  kind: unrelated
- question: help with my sons fractions homework
  modules: []
  kind: unrelated
- question: when do the clocks change
  modules: []
  kind: unrelated
- question: how to get red wine out of carpet
  modules: []
  kind: unrelated
- question: why is the sky blue
  modules: []
  kind: unrelated
- question: learn guitar at 50
  modules: []
  kind: unrelated
- question: cant sleep any tips
  modules: []
  kind: unrelated
