# Model-labelled. Questions for tuning the mentor's retrieval on the course in holiday-let/.
- question: will i actually make any money
  modules:
    - will-it-pay
  evidence:
    - Surplus before borrowing and income tax
    - sixty per cent of the takings have gone
    - Three figures drive the forecast
    - you are 880 out of pocket
    - Divide 8,200 by 96 and round up
- question: how many weeks booked to break even
  modules:
    - will-it-pay
  evidence:
    - Divide 8,200 by 96 and round up
    - number of nights you must sell before
- question: what costs am i forgeting
  modules:
    - will-it-pay
  evidence:
    - Energy, water and broadband
    - Keep start-up spending on a separate sheet
    - leave the cost in the budget
    - Then put a value on your time
- question: how full will it be first year
  modules:
    - will-it-pay
  evidence:
    - budget for around three-quarters of what
    - the cottage sells 200 nights
- question: better off with a normal tenant?
  modules:
    - will-it-pay
  evidence:
    - Find out what a long-term tenant would pay
    - Then put a value on your time
- question: Inherited mums two bed cottage near the coast, no mortgage but needs work. How do I tell if renting to holidaymakers is worth it?
  modules:
    - will-it-pay
  evidence:
    - list those reasons and put months against them
    - find six to ten comparable properties
    - ask two local letting agencies for a projection
    - Keep start-up spending on a separate sheet
    - Find out what a long-term tenant would pay
    - number of nights you must sell before
    - Surplus before borrowing and income tax
- question: how do i know if theres demand round here
  modules:
    - will-it-pay
  evidence:
    - list those reasons and put months against them
    - find six to ten comparable properties
    - Recent reviews are better evidence
    - ask two local letting agencies for a projection
    - how much of the next three months
- question: how much to get started
  modules:
    - will-it-pay
  evidence:
    - If they come to 16,500
- question: running costs roughly
  modules:
    - will-it-pay
  evidence:
    - Energy, water and broadband
    - sixty per cent of the takings have gone
    - The remaining costs total 8,200 a year
- question: do i need a licence
  modules:
    - rules-and-insurance
  evidence:
    - Do I need a licence or registration
    - Start with the local authority
    - rules on short-stay letting vary between countries
    - Some licences belong to the operator
- question: will my house insurence cover it
  modules:
    - rules-and-insurance
  evidence:
    - Do not assume that your household policy covers
    - for the full cost of rebuilding
- question: do i have to tell the mortgage people
  modules:
    - rules-and-insurance
  evidence:
    - ordinary home loan seldom allows regular holiday letting
    - Limits on letting or commercial use
- question: flat is leasehold can i still do it
  modules:
    - rules-and-insurance
  evidence:
    - clause requiring use as a private residence
    - Bans on subletting or short occupation
- question: planning permision needed?
  modules:
    - rules-and-insurance
  evidence:
    - change of use under planning or zoning rules
    - still be in breach of planning rules
    - Start with the local authority
- question: is there a limit on nights per year
  modules:
    - rules-and-insurance
  evidence:
    - Is there a cap on nights per year
    - rules on short-stay letting vary between countries
- question: what if a guest gets hurt and sues
  modules:
    - rules-and-insurance
    - safety
    - problems
  evidence:
    - claims that you caused someone injury or loss
    - Liability deserves the most attention
    - how you show that you took care
    - After any injury, write down what happened
- question: do i tell the council
  modules:
    - rules-and-insurance
  evidence:
    - Start with the local authority
    - Do I need a licence or registration
    - You may be passed between several departments
- question: what do i need to buy
  modules:
    - furnishing
  evidence:
    - Buy medium-firm mattresses of contract quality
    - a waterproof, breathable mattress protector
    - Dinner plates, side plates and bowls
    - Add sharp knives, two chopping boards
    - provide lamps as well as a ceiling light
    - Own three sets for each bed
- question: double or twin beds
  modules:
    - furnishing
  evidence:
    - consider a zip-and-link, which can be made
- question: what goes in the kitchen
  modules:
    - furnishing
  evidence:
    - Add sharp knives, two chopping boards
    - Dinner plates, side plates and bowls
    - allow twice the number of guests
- question: is second hand furnature ok
  modules:
    - furnishing
  evidence:
    - Second-hand wooden furniture is often excellent value
- question: how many towels and sheets
  modules:
    - furnishing
  evidence:
    - Own three sets for each bed
    - Provide a bath towel and a hand towel
- question: sofa bed to squeeze 2 more in?
  modules:
    - furnishing
  evidence:
    - Squeezing in a sofa bed raises the headline
- question: where to splash out and where to go cheap
  modules:
    - furnishing
  evidence:
    - after you have bought the beds
    - Think in cost per year
    - Second-hand wooden furniture is often excellent value
    - Buy medium-firm mattresses of contract quality
- question: should i leave my own stuff there
  modules:
    - furnishing
  evidence:
    - Take away family photographs and anything whose loss
- question: where do smoke alarms go
  modules:
    - safety
  evidence:
    - interlinked smoke alarms in bedrooms, living rooms
- question: gas certificate how often
  modules:
    - safety
  evidence:
    - Service boiler and gas appliances
    - Have appliances and flues serviced by a qualified
- question: fire risk assesment help
  modules:
    - safety
  evidence:
    - Begin with a written fire risk assessment
    - interlinked smoke alarms in bedrooms, living rooms
    - Ban candles and indoor smoking
- question: got a log burner is that a problem
  modules:
    - safety
    - rules-and-insurance
  evidence:
    - If there is a stove or open fire
    - fit carbon monoxide alarms in rooms with
    - describe the property fully, including the wood burner
    - conditions about chimney sweeping
- question: do the electrics need checking
  modules:
    - safety
  evidence:
    - Have the installation inspected before you open
    - At least every five years
- question: steep stairs and little kids
  modules:
    - safety
  evidence:
    - Fit a firm handrail to every staircase
    - Get down to a toddler's height
    - describe what remains in the listing
- question: carbon monoxide thing
  modules:
    - safety
    - problems
  evidence:
    - fit carbon monoxide alarms in rooms with
    - Test smoke and carbon monoxide alarms
    - Get people to safety and call the emergency
- question: what do i do about legionela
  modules:
    - safety
  evidence:
    - Stored hot water is normally kept at
    - Clean and descale shower heads
- question: are phone pics good enough
  modules:
    - the-listing
  evidence:
    - professional interiors photographer is usually worth the fee
    - If you are taking the pictures yourself
- question: my photos look dark and poky
  modules:
    - the-listing
  evidence:
    - choose a bright day with light cloud
    - Clean the windows and open the curtains fully
    - professional interiors photographer is usually worth the fee
- question: what do i write in the discription
  modules:
    - the-listing
  evidence:
    - read a listing to settle practical questions
    - say how many it sleeps, where it stands
    - Take the reader through the property
    - Write as you would speak to a friend
    - Six minutes on foot to the sand
- question: which picture goes first
  modules:
    - the-listing
    - reviews
  evidence:
    - Lead with the best reason to stay
    - what your lead photograph should be
- question: nobody is clicking on my place
  modules:
    - the-listing
    - pricing
  evidence:
    - If that picture doesn't stop her thumb
    - Lead with the best reason to stay
    - You have about fifty characters
    - those boxes feed the search filters
    - Search for your own property as a guest
- question: should i mention the noisy road
  modules:
    - the-listing
  evidence:
    - lose a few bookings by speaking up
    - State the fact, add whatever helps
    - Every property has something wrong with it
- question: need a catchy title
  modules:
    - the-listing
  evidence:
    - You have about fifty characters
- question: worth paying a photographer?
  modules:
    - the-listing
  evidence:
    - professional interiors photographer is usually worth the fee
- question: how much a night
  modules:
    - pricing
    - will-it-pay
  evidence:
    - divide the calendar into three or four bands
    - Set your rates ten to fifteen per cent
    - find six to ten comparable properties
    - weekend nights can often bear a fifth more
- question: empty all winter
  modules:
    - pricing
    - money
    - reviews
    - the-listing
  evidence:
    - An empty month is only a problem if
    - that sum must be held back from
    - with an offer for the quiet months
    - Change the lead picture when you start selling
    - look for other causes before cutting
    - Shorten the minimum stay at six weeks out
- question: should i charge more in school hols
  modules:
    - pricing
  evidence:
    - School holidays in the regions they come from
    - divide the calendar into three or four bands
    - nine weeks produce two-fifths of the income
- question: last minute discount yes or no
  modules:
    - pricing
  evidence:
    - Take off twenty per cent in the final
    - come down in planned steps
    - look for other causes before cutting
    - An empty month is only a problem if
- question: next door is way cheeper than me
  modules:
    - pricing
    - will-it-pay
  evidence:
    - Judge the result by what you keep
    - look for other causes before cutting
    - They should sleep the same number as yours
- question: cleaning fee seperate or included
  modules:
    - pricing
  evidence:
    - A fee reflects your costs neatly
- question: summer sold out in a week am i too cheap
  modules:
    - pricing
  evidence:
    - you are probably too cheap
    - Underprice them by 20 a night
- question: minimum stay 2 nights or 3
  modules:
    - pricing
  evidence:
    - setting a minimum of two or three nights
    - whole weeks with a fixed changeover day
    - Left after those costs
    - as much to clean after one night
- question: odd nights left between stays
  modules:
    - pricing
  evidence:
    - If two bookings leave a gap shorter
- question: airbnb or take them myself
  modules:
    - bookings
    - reviews
  evidence:
    - A large audience and payment handling
    - begin with one platform
    - For direct bookings you need your own terms
    - If the same guests book directly
- question: how much deposit
  modules:
    - bookings
  evidence:
    - a quarter on booking and the balance
- question: ive double booked
  modules:
    - bookings
  evidence:
    - honour the first and telephone the second party
    - Keep one master calendar and enter everything
- question: what cancelation policy
  modules:
    - bookings
  evidence:
    - keep the deposit on an early cancellation
    - mostly choose from its standard policies
- question: when do they pay the rest
  modules:
    - bookings
  evidence:
    - the balance six weeks before arrival
- question: do i need terms and conditions
  modules:
    - bookings
  evidence:
    - For direct bookings you need your own terms
    - rules on pets, smoking, visitors and noise
    - stay is for a holiday and creates no
- question: group of lads want to book can i say no
  modules:
    - bookings
  evidence:
    - Base your decisions on conduct and on rules
    - reasonable to ask how many are coming
    - vagueness or changing answers about numbers
- question: commission is killing me
  modules:
    - bookings
    - reviews
  evidence:
    - A large audience and payment handling
    - If the same guests book directly
    - generally forbid you to divert their enquiries
- question: keeping calenders in sync
  modules:
    - bookings
  evidence:
    - Keep one master calendar and enter everything
- question: key safe or meet them
  modules:
    - arrival
  evidence:
    - self check-in suits most people
    - have a second way in
- question: what to put in a welcome pack
  modules:
    - arrival
  evidence:
    - Tea, coffee, milk and something from the local
    - Supply enough toilet paper, soap, dishwasher tablets
- question: what do i send before they come
  modules:
    - arrival
    - bookings
  evidence:
    - Send the arrival details about three days ahead
    - The full address and a map pin
    - Mention when the nearest shop closes
    - send a confirmation showing the dates
- question: they always want to arive early
  modules:
    - arrival
  evidence:
    - If guests ask to arrive early, agree only
- question: house rules what to say
  modules:
    - bookings
    - safety
    - arrival
  evidence:
    - rules on pets, smoking, visitors and noise
    - Ban candles and indoor smoking
    - load and start the dishwasher
- question: should i message during the stay
  modules:
    - arrival
  evidence:
    - Send one message on the morning after arrival
    - After that, leave them alone
    - On the evening before departure, send a reminder
- question: guests keep ringing about how the heating works
  modules:
    - arrival
    - furnishing
  evidence:
    - how to work the heating and hot water
    - give each appliance a few lines
    - Pick appliances with obvious controls
    - work the heating using only your own instructions
- question: I live two hours away and people turn up at 11pm and cant find the door. How do I make check in easier?
  modules:
    - arrival
  evidence:
    - Send the arrival details about three days ahead
    - using landmarks visible at night
    - self check-in suits most people
    - have a second way in
    - Assume that your guests will arrive in the
- question: how long does a turnaround take
  modules:
    - changeover
  evidence:
    - one practised person about three and a half
- question: finding a decent cleaner
  modules:
    - changeover
  evidence:
    - find yours before you open the calendar
    - take references, ask about insurance
    - the price of a standard changeover
- question: laundry is taking over my life
  modules:
    - changeover
  evidence:
    - Pressed sets and no outlay
    - Laundry is the part of the job
- question: cleaning check list
  modules:
    - changeover
  evidence:
    - Strip the beds, inspect the mattresses
    - Certain places get missed again and again
    - look at the house as a guest will
- question: cleaner cancelled and guests due at 4
  modules:
    - changeover
  evidence:
    - has no cover for illness
    - who steps in during holidays and sickness
    - one practised person about three and a half
    - Strip the beds, inspect the mattresses
- question: what to pay a cleaner
  modules:
    - changeover
    - will-it-pay
  evidence:
    - the price of a standard changeover
    - Cleaning and laundry, 50 at 80
    - raise the rate before you are asked
- question: how often deep clean
  modules:
    - changeover
  evidence:
    - close for several days once or twice
    - Block those dates a year ahead
- question: what needs restocking each time
  modules:
    - changeover
    - arrival
  evidence:
    - Give each consumable a par level
    - Supply enough toilet paper, soap, dishwasher tablets
- question: they trashed the place
  modules:
    - problems
    - rules-and-insurance
  evidence:
    - dated photographs from before and after the stay
    - Claim only what you have lost
    - Save your claims for substantial damage
    - theft or deliberate damage by guests
- question: boiler broke with guests in
  modules:
    - problems
  evidence:
    - No heat, water or working toilet
    - A couple of portable radiators
    - Keep people informed, even when there is no
    - For the loss of heating or hot water
    - refund the unused nights and help find
    - Keep numbers for a plumber, heating engineer
- question: guest wants there money back
  modules:
    - problems
    - bookings
  evidence:
    - offer something back without waiting to be asked
    - For the loss of heating or hot water
    - Put the fault right before you discuss money
    - You do not owe a refund for rain
    - Showing the working helps the guest
    - keep the deposit on an early cancellation
- question: neighbours moaning about noise
  modules:
    - problems
    - rules-and-insurance
  evidence:
    - telephone the lead guest at once
    - Send a written warning that refers
    - visit the neighbours and apologise in person
    - thank them and act on it the same
- question: they wont leave
  modules:
    - problems
  evidence:
    - If somebody refuses to leave at the end
- question: do i charge for a broken glass
  modules:
    - problems
  evidence:
    - Broken glasses and other small accidents
- question: locked out at midnight
  modules:
    - arrival
    - problems
  evidence:
    - have a second way in
    - urgent calls will be answered at any hour
    - heating engineer, electrician, locksmith
- question: booked for 2 and 6 turned up
  modules:
    - problems
    - bookings
  evidence:
    - Send a written warning that refers
    - the maximum size of the party
- question: they say its dirty what do i do
  modules:
    - problems
  evidence:
    - a cleaner on the doorstep within two hours
    - hear the whole story before you answer
    - For a small nuisance quickly fixed
- question: got a horrible review
  modules:
    - reviews
  evidence:
    - The public response is for the next person
    - Admit it and say what has changed
    - Correct the fact once, courteously
    - By all means write the blistering reply
- question: how do i get my first reveiws
  modules:
    - reviews
    - pricing
  evidence:
    - The day after departure is about right
    - Ask everyone in the same way
    - until you have half a dozen reviews
    - do not open until you are ready
- question: get people to come back
  modules:
    - reviews
  evidence:
    - giving past guests first choice
    - Offer regulars first refusal on their usual week
    - keep a few practical notes
    - Build a mailing list only from people
- question: should i reply to the good ones
  modules: []
  kind: near-miss
- question: can i email old guests
  modules:
    - reviews
  evidence:
    - Build a mailing list only from people
    - giving past guests first choice
    - Three messages a year is plenty
- question: threatening 1 star unless i refund
  modules:
    - problems
  evidence:
    - demands payment in return for withholding a bad
- question: why only 4 stars
  modules:
    - reviews
    - arrival
  evidence:
    - distance between what people expected and what they
    - read all your reviews and private comments
    - Many people hate to complain
- question: discount for regulars?
  modules:
    - reviews
  evidence:
    - book directly with five per cent off
    - Raise their price a little each year
- question: what can i claim as expences
  modules:
    - money
  evidence:
    - Most systems distinguish repairs from capital spending
    - Which start-up costs can I deduct
- question: do i pay tax on this
  modules:
    - money
  evidence:
    - Tax on holiday lets differs so much
    - treated as rental income or as a business
    - tax thresholds are often based on gross turnover
    - a share of every payout for tax
- question: what reciepts do i keep
  modules:
    - money
  evidence:
    - a line for each purchase
    - keep them for as long as local law
- question: need a separate bank account?
  modules:
    - money
  evidence:
    - Open a separate bank account
    - Keep a savings account alongside the main one
- question: how much to put aside for repairs
  modules:
    - money
    - will-it-pay
  evidence:
    - reserve of three to six months' outgoings
    - Repairs, garden and safety checks
- question: payout doesnt match the booking price
  modules:
    - money
  evidence:
    - The payout is what remains after deductions
    - Visitor tax collected for the authority
    - Your income is 600, you have an expense
    - Match each payout to its bookings
- question: how do i tell if i made a profit this year
  modules:
    - money
  evidence:
    - Surplus before borrowing and tax
    - set the surplus against what you have tied
    - sit down with the figures and look
    - added 2,000 to the surplus
- question: how do i evict a long term tenant
  modules: []
  kind: near-miss
- question: should i fix my mortgage for 5 years
  modules: []
  kind: near-miss
- question: how to bid at a property auction
  modules: []
  kind: near-miss
- question: cost of a loft conversion
  modules: []
  kind: near-miss
- question: buying a villa in spain as a foreigner
  modules: []
  kind: near-miss
- question: how do i set up a glamping field
  modules: []
  kind: near-miss
- question: serving cooked breakfasts in a b&b
  modules: []
  kind: near-miss
- question: start a company managing other peoples cottages
  modules: []
  kind: near-miss
- question: how to rewire a socket myself
  modules: []
  kind: near-miss
- question: are solar panels worth it
  modules: []
  kind: near-miss
- question: will house prices go up
  modules: []
  kind: near-miss
- question: how to leave the cottage to my kids in a will
  modules: []
  kind: near-miss
- question: neighbour says the fence is on his land
  modules: []
  kind: near-miss
- question: renting rooms to students
  modules: []
  kind: near-miss
- question: can i host weddings in the barn
  modules: []
  kind: near-miss
- question: how do i sell the cottage quickly
  modules: []
  kind: near-miss
- question: rethatching cost
  modules: []
  kind: near-miss
- question: taking in a lodger at home
  modules: []
  kind: near-miss
- question: rent out my campervan
  modules: []
  kind: near-miss
- question: how to cure rising damp
  modules: []
  kind: near-miss
- question: grants for a heat pump
  modules: []
  kind: near-miss
- question: what survey before buying an old house
  modules: []
  kind: near-miss
- question: hire it out as a film location
  modules: []
  kind: near-miss
- question: how do i get out of a timeshare
  modules: []
  kind: near-miss
- question: replacing a septic tank
  modules: []
  kind: near-miss
- question: how do i find investers for ten more flats
  modules: []
  kind: near-miss
- question: builder took my money and vanished
  modules: []
  kind: near-miss
- question: japanese knotweed in the garden
  modules: []
  kind: near-miss
- question: can i buy property through my pension
  modules: []
  kind: near-miss
- question: how to extend my lease
  modules: []
  kind: near-miss
- question: how do i tile a shower
  modules: []
  kind: near-miss
- question: rent out my parking space
  modules: []
  kind: near-miss
- question: running yoga retreats how to start
  modules: []
  kind: near-miss
- question: buying a small hotel
  modules: []
  kind: near-miss
- question: how does house swapping work
  modules: []
  kind: near-miss
- question: banana bread recipe
  modules: []
  kind: unrelated
- question: who won the world cup in 2018
  modules: []
  kind: unrelated
- question: my car makes a clicking noise
  modules: []
  kind: unrelated
- question: how far away is the moon
  modules: []
  kind: unrelated
- question: help with my sons algebra
  modules: []
  kind: unrelated
- question: how to train for a 10k
  modules: []
  kind: unrelated
- question: tell me a joke
  modules: []
  kind: unrelated
- question: headache for three days
  modules: []
  kind: unrelated
- question: best way to learn italian
  modules: []
  kind: unrelated
- question: why do cats purr
  modules: []
  kind: unrelated
- question: what to get my sister for her birthday
  modules: []
  kind: unrelated
- question: iphone battery dies fast
  modules: []
  kind: unrelated
- question: how do you cast on in knitting
  modules: []
  kind: unrelated
- question: who wrote pride and prejudice
  modules: []
  kind: unrelated
- question: explain the offside rule
  modules: []
  kind: unrelated
- question: they left a coat behind what now
  modules: []
  kind: near-miss
