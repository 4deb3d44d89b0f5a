# Model-labelled. Written from the learner's description and the module titles alone. Never tune on them.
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
