# Model-labelled. Written from the learner's description and the module titles alone. Never tune on them.
- question: will i actually make any money
  modules:
    - will-it-pay
  evidence:
    - Surplus before borrowing and income tax
    - About sixty per cent of the takings
    - Three figures drive the forecast
    - nights you must sell before you stop losing
    - you are 880 out of pocket
- question: how many weeks a year will it be booked
  modules:
    - will-it-pay
  evidence:
    - A beach may give you ten wonderful weeks
    - budget for around three-quarters of what
    - the cottage sells 200 nights
    - Recent reviews are better evidence
- question: what are the running costs
  modules:
    - will-it-pay
  evidence:
    - Energy, water and broadband
    - About sixty per cent of the takings
- question: better off with a normal tenant?
  modules:
    - will-it-pay
  evidence:
    - Find out what a long-term tenant would pay
- question: how do i work out brake even
  modules:
    - will-it-pay
  evidence:
    - nights you must sell before you stop losing
    - Divide 8,200 by 96 and round up
- question: how much to get started
  modules:
    - will-it-pay
  evidence:
    - Keep start-up spending on a separate sheet
- question: We have an annexe sitting empty since mum died and wonder if it is worth the bother letting it
  modules:
    - will-it-pay
  evidence:
    - whether the difference is worth your time
    - Your first job is to list those reasons
    - Surplus before borrowing and income tax
    - Then put a value on your time
    - Find out what a long-term tenant would pay
- question: how do i tell if theres demand round here
  modules:
    - will-it-pay
  evidence:
    - Your first job is to list those reasons
    - find six to ten comparable properties
    - Recent reviews are better evidence
    - ask two local letting agencies for a projection
- question: how much of my time will it take
  modules:
    - will-it-pay
    - money
  evidence:
    - expect several hours a week of messages
    - If you put in 250 hours
- question: do i need planing permission
  modules:
    - rules-and-insurance
  evidence:
    - count as a change of use under planning
    - Start with the local authority
    - still be in breach of planning rules
    - The rules on short-stay letting vary between countries
- question: my flat is leasehold can i do it
  modules:
    - rules-and-insurance
  evidence:
    - a clause requiring use as a private residence
    - Bans on subletting or short occupation
- question: do i have to tell the mortgage people
  modules:
    - rules-and-insurance
  evidence:
    - An ordinary home loan seldom allows regular holiday
    - Limits on letting or commercial use
- question: will my house insurance cover it
  modules:
    - rules-and-insurance
  evidence:
    - Do not assume that your household policy covers
- question: do i need a licence
  modules:
    - rules-and-insurance
  evidence:
    - Do I need a licence or registration
    - Start with the local authority
    - The rules on short-stay letting vary between countries
    - Some licences belong to the operator
- question: whats public liabilty
  modules:
    - rules-and-insurance
  evidence:
    - claims that you caused someone injury or loss
    - Liability deserves the most attention
- question: is there a limit on nights
  modules:
    - rules-and-insurance
  evidence:
    - Is there a cap on nights per year
    - The rules on short-stay letting vary between countries
- question: who do i need to tell before starting
  modules:
    - rules-and-insurance
  evidence:
    - Start with the local authority
    - Limits on letting or commercial use
    - Go round before the listing appears
    - an insurer that was never told
    - Ask for consent in writing
- question: neighbours arent keen
  modules:
    - rules-and-insurance
  evidence:
    - Go round before the listing appears
- question: what do i need to buy
  modules:
    - furnishing
  evidence:
    - after you have bought the beds
    - a waterproof, breathable mattress protector
    - Add sharp knives, two chopping boards
    - Dinner plates, side plates and bowls
    - provide lamps as well as a ceiling light
    - Buy medium-firm mattresses of contract quality
- question: what beds are best
  modules:
    - furnishing
  evidence:
    - Buy medium-firm mattresses of contract quality
- question: can i use our old furniture
  modules:
    - furnishing
  evidence:
    - Second-hand wooden furniture is often excellent value
    - Anything that needs a knack or a warning
    - anything whose loss would upset you
- question: what goes in the kitchen
  modules:
    - furnishing
  evidence:
    - Add sharp knives, two chopping boards
    - Dinner plates, side plates and bowls
    - allow twice the number of guests
- question: how many towels and sheets
  modules:
    - furnishing
  evidence:
    - Own three sets for each bed
    - Provide a bath towel and a hand towel
- question: where to spend and where to save
  modules:
    - furnishing
  evidence:
    - after you have bought the beds
    - Think in cost per year
    - Second-hand wooden furniture is often excellent value
- question: shoud i squeeze in a sofa bed
  modules:
    - furnishing
  evidence:
    - Squeezing in a sofa bed raises the headline
- question: does the wifi matter
  modules:
    - furnishing
  evidence:
    - Get the best broadband available
- question: leave our own things there?
  modules:
    - furnishing
  evidence:
    - Take away family photographs and anything whose loss
- question: where do smoke alarms go
  modules:
    - safety
  evidence:
    - interlinked smoke alarms in bedrooms, living rooms
- question: do i need a gas certificate
  modules:
    - safety
    - rules-and-insurance
  evidence:
    - Have appliances and flues serviced by a qualified
    - Service boiler and gas appliances
    - Which inspections and certificates are required before opening
- question: fire risk assesment how
  modules:
    - safety
  evidence:
    - Go through each room asking what could start
    - interlinked smoke alarms in bedrooms, living rooms
- question: theres a log burner is that a problem
  modules:
    - safety
    - rules-and-insurance
  evidence:
    - If there is a stove or open fire
    - Anything that burns gas, oil, wood or coal
    - describe the property fully, including the wood burner
- question: electrics need checking?
  modules:
    - safety
  evidence:
    - Have the installation inspected before you open
    - At least every five years
- question: kids staying and we have a pond and tractors about
  modules:
    - safety
  evidence:
    - Get down to a toddler's height
    - Reduce the risk as far as you reasonably
- question: what safety checks and how often
  modules:
    - safety
  evidence:
    - Test smoke and carbon monoxide alarms
    - Write down each check with the date
- question: carbon monoxide
  modules:
    - safety
  evidence:
    - fit carbon monoxide alarms in rooms with
    - Test smoke and carbon monoxide alarms
- question: hot tub safety
  modules:
    - safety
  evidence:
    - A hot tub needs a locking cover
- question: my photos look dark
  modules:
    - the-listing
  evidence:
    - choose a bright day with light cloud
    - Clean the windows and open the curtains fully
- question: are phone pics good enough
  modules:
    - the-listing
  evidence:
    - professional interiors photographer is usually worth the fee
    - choose a bright day with light cloud
- question: which picture first
  modules:
    - the-listing
    - reviews
  evidence:
    - Lead with the best reason to stay
    - what your lead photograph should be
- question: what do i write in the discription
  modules:
    - the-listing
  evidence:
    - Guests read a listing to settle practical questions
    - say how many it sleeps, where it stands
    - Take the reader through the property
    - Write as you would speak to a friend
    - Six minutes on foot to the sand
- question: should i mention the steep stairs
  modules:
    - safety
    - the-listing
  evidence:
    - describe what remains in the listing
    - You will lose a few bookings by speaking
    - State the fact, add whatever helps
    - the number and height of any steps
- question: nobody clicks on my listing
  modules:
    - the-listing
    - pricing
  evidence:
    - If that picture doesn't stop her thumb
    - Lead with the best reason to stay
    - You have about fifty characters
    - those boxes feed the search filters
    - Search for your own property as a guest
- question: how many photos
  modules:
    - the-listing
  evidence:
    - Aim for twenty to thirty images
- question: help with a title
  modules:
    - the-listing
  evidence:
    - You have about fifty characters
- question: how much a night
  modules:
    - pricing
    - will-it-pay
  evidence:
    - divide the calendar into three or four bands
    - Set your rates ten to fifteen per cent
    - find six to ten comparable properties
    - weekend nights can often bear a fifth more
- question: charge more in august?
  modules:
    - pricing
  evidence:
    - divide the calendar into three or four bands
    - about nine weeks produce two-fifths of the income
    - Draw the bands around your guests' calendars
- question: empty all winter
  modules:
    - pricing
    - money
    - reviews
  evidence:
    - An empty month is only a problem if
    - look for other causes before cutting
    - that sum must be held back from
    - with an offer for the quiet months
    - divide the calendar into three or four bands
- question: should i drop the price last minute
  modules:
    - pricing
  evidence:
    - Take off twenty per cent in the final
    - come down in planned steps
    - An empty month is only a problem if
    - look for other causes before cutting
- question: minimum stay or not
  modules:
    - pricing
  evidence:
    - setting a minimum of two or three nights
    - almost as much to clean after one night
    - whole weeks with a fixed changeover day
- question: cleaning fee seperate or included
  modules:
    - pricing
  evidence:
    - A fee reflects your costs neatly
- question: place down the road is cheaper than us
  modules:
    - pricing
    - will-it-pay
  evidence:
    - look for other causes before cutting
    - Judge the result by what you keep
    - They should sleep the same number as yours
- question: booked solid already am i too cheap
  modules:
    - pricing
  evidence:
    - you are probably too cheap
    - A full calendar is easy to achieve
- question: odd nights left between bookings
  modules:
    - pricing
  evidence:
    - If two bookings leave a gap shorter
- question: ive double booked
  modules:
    - bookings
  evidence:
    - honour the first and telephone the second party
    - Keep one master calendar and enter everything
- question: how much deposit to take
  modules:
    - bookings
  evidence:
    - a quarter on booking and the balance
- question: what cancelation policy
  modules:
    - bookings
  evidence:
    - Generous terms attract more bookings and more cancellations
- question: airbnb or take bookings myself
  modules:
    - bookings
    - reviews
  evidence:
    - A large audience and payment handling
    - begin with one platform
    - On a week at 910, platform commission
- question: what goes in the terms
  modules:
    - bookings
  evidence:
    - rules on pets, smoking, visitors and noise
    - State that the stay is for a holiday
    - For direct bookings you need your own terms
- question: when do they pay the rest
  modules:
    - bookings
  evidence:
    - the balance six weeks before arrival
- question: guest wants to cancel and have money back
  modules:
    - bookings
  evidence:
    - keep the deposit on an early cancellation
- question: can i say no to a booking
  modules:
    - bookings
  evidence:
    - Base your decisions on conduct and on rules
    - vagueness or changing answers about numbers
- question: someone wants to pay outside the site seems fishy
  modules:
    - bookings
    - reviews
  evidence:
    - an offer to overpay and have you return
    - The last two are standard frauds
    - generally forbid you to divert their enquiries
- question: key safe or meet them
  modules:
    - arrival
  evidence:
    - self check-in suits most people
    - have a second way in
- question: what to send before they come
  modules:
    - arrival
  evidence:
    - Send the arrival details about three days ahead
    - The full address and a map pin
    - Mention when the nearest shop closes
- question: what goes in the welcome folder
  modules:
    - arrival
  evidence:
    - the wireless network and password
    - give each appliance a few lines
    - The part people enjoy is your own advice
    - make the first page carry the essentials
- question: guests can never find the farm
  modules:
    - arrival
  evidence:
    - Directions for the last stretch, using landmarks
    - Send the arrival details about three days ahead
- question: shoud we leave milk and biscuits
  modules:
    - arrival
  evidence:
    - Tea, coffee, milk and something from the local
- question: we live next door how much do we check on them
  modules:
    - arrival
  evidence:
    - Owners who live next door need to be
    - Send one message on the morning after arrival
- question: what time check in and out
  modules:
    - changeover
    - arrival
  evidence:
    - With departure at ten and arrival at four
    - A late check-out is a cheap kindness
- question: they keep ringing about how the heating works
  modules:
    - arrival
    - furnishing
  evidence:
    - how to work the heating and hot water
    - give each appliance a few lines
    - Pick appliances with obvious controls
    - try to work the heating using only
- question: how long does a changeover take
  modules:
    - changeover
  evidence:
    - takes one practised person about three
- question: need a cleaning check list
  modules:
    - changeover
  evidence:
    - Strip the beds, inspect the mattresses
    - Certain places get missed again and again
- question: finding a good cleaner
  modules:
    - changeover
  evidence:
    - good housekeepers are scarcer than bookings
    - take references, ask about insurance
- question: the laundry is killing me
  modules:
    - changeover
  evidence:
    - Send your own to a laundry
    - Laundry is the part of the job
- question: cleaner didnt turn up
  modules:
    - changeover
  evidence:
    - has no cover for illness
    - who steps in during holidays and sickness
- question: guest found hair in the shower
  modules:
    - problems
    - changeover
  evidence:
    - a cleaner on the doorstep within two hours
    - hear the whole story before you answer
    - For a small nuisance quickly fixed
    - send the photograph without drama
    - to persuade a guest that the whole house
- question: how often deep clean
  modules:
    - changeover
  evidence:
    - close for several days once or twice
    - Block those dates a year ahead
- question: they left stuff behind
  modules: []
  kind: near-miss
- question: same day turnround doable?
  modules:
    - changeover
  evidence:
    - With departure at ten and arrival at four
    - the drying and ironing will not fit
- question: guests broke the table
  modules:
    - problems
  evidence:
    - Save your claims for substantial damage
    - You will need dated photographs from before
    - Claim only what you have lost
- question: boiler packed up with people staying
  modules:
    - problems
  evidence:
    - No heat, water or working toilet
    - A couple of portable radiators
    - For the loss of heating or hot water
    - Keep people informed, even when there is no
    - refund the unused nights and help find another
- question: theyre having a party
  modules:
    - problems
  evidence:
    - telephone the lead guest at once
    - Send a written warning that refers to
    - Never go alone to confront a house
- question: guest wants money off
  modules:
    - problems
  evidence:
    - For a small nuisance quickly fixed
    - Where guests have lost part of what they
    - Put the fault right before you discuss money
    - You do not owe a refund for rain
    - Showing the working helps the guest
- question: they wont leave
  modules:
    - problems
  evidence:
    - If somebody refuses to leave at the end
- question: locked out at midnight
  modules:
    - arrival
  evidence:
    - have a second way in
- question: I live two hours from the flat, what happens if theres an emergancy
  modules:
    - problems
    - arrival
  evidence:
    - Agree a sum that your local contact
    - hand that duty to somebody who has keys
    - Get people to safety and call the emergency
- question: do i charge for a broken glass
  modules:
    - problems
  evidence:
    - Broken glasses and other small accidents are best
- question: got a bad review
  modules:
    - reviews
  evidence:
    - The public response is for the next person
    - Admit it and say what has changed
    - Correct the fact once, courteously
    - write the blistering reply, but do it on
- question: how do i get more reveiws
  modules:
    - reviews
  evidence:
    - The day after departure is about right
    - Ask everyone in the same way
    - If you have described the place honestly
- question: getting people to come back
  modules:
    - reviews
  evidence:
    - giving past guests first choice
    - Offer regulars first refusal on their usual week
    - keep a few practical notes
    - Build a mailing list only from people
- question: can i email past guests
  modules:
    - reviews
  evidence:
    - Build a mailing list only from people
    - giving past guests first choice
- question: should i reply to the good ones
  modules: []
  kind: near-miss
- question: discount for regulars?
  modules:
    - reviews
  evidence:
    - book directly with five per cent off
    - Raise their price a little each year
- question: review is a pack of lies
  modules:
    - reviews
  evidence:
    - Correct the fact once, courteously
    - The public response is for the next person
- question: what records do i keep
  modules:
    - money
  evidence:
    - The booking register has a line for each
    - Back up the records and keep them
- question: what expences can i claim
  modules:
    - money
  evidence:
    - Most systems distinguish repairs from capital spending
    - Which start-up costs can I deduct
    - an accountant's fee in the first year
- question: do i need a separate bank account
  modules:
    - money
  evidence:
    - Open a separate bank account
    - Keep a savings account alongside the main one
- question: how much to put by for tax
  modules:
    - money
  evidence:
    - a share of every payout for tax
    - Tax on holiday lets differs so much
- question: payout is less than the booking what do i write down
  modules:
    - money
  evidence:
    - record a platform's payout as your income
    - Your income is 600, you have an expense
    - Visitor tax collected for the authority
- question: is a new sofa an expense
  modules:
    - money
  evidence:
    - Most systems distinguish repairs from capital spending
    - How are furniture, improvements and loan interest treated
- question: how do i know if the year went well
  modules:
    - money
  evidence:
    - A handful of measures will tell you most
    - it combines price and occupancy in one figure
    - set the surplus against what you have tied
    - Surplus before borrowing and tax
- question: how much to convert a barn
  modules: []
  kind: near-miss
- question: best area to buy a holiday cottage
  modules: []
  kind: near-miss
- question: which mortgage lender is cheapest
  modules: []
  kind: near-miss
- question: capital gains when i sell it
  modules: []
  kind: near-miss
- question: will it affect our state pension
  modules: []
  kind: near-miss
- question: inheritance tax on the annexe
  modules: []
  kind: near-miss
- question: should i put it in a limited company
  modules: []
  kind: near-miss
- question: how do i evict a long term tenant
  modules: []
  kind: near-miss
- question: can i put glamping pods in the field
  modules: []
  kind: near-miss
- question: how to get rid of damp
  modules: []
  kind: near-miss
- question: are solar panels worth it
  modules: []
  kind: near-miss
- question: how much stamp duty on second home
  modules: []
  kind: near-miss
- question: renting out my villa in spain
  modules: []
  kind: near-miss
- question: can we host weddings in the barn
  modules: []
  kind: near-miss
- question: how do i build my own website
  modules: []
  kind: near-miss
- question: taking in a lodger
  modules: []
  kind: near-miss
- question: bats in the barn roof
  modules: []
  kind: near-miss
- question: any grants for farm diversifcation
  modules: []
  kind: near-miss
- question: cooking evening meals for guests
  modules: []
  kind: near-miss
- question: how do i fit an ev charger
  modules: []
  kind: near-miss
- question: how to manage other peoples lets for a living
  modules: []
  kind: near-miss
- question: what size septic tank
  modules: []
  kind: near-miss
- question: how to make instagram reels
  modules: []
  kind: near-miss
- question: how do i become a superhost
  modules: []
  kind: near-miss
- question: selling it as a going concern
  modules: []
  kind: near-miss
- question: how to rent it to film crews
  modules: []
  kind: near-miss
- question: my service charge has doubled
  modules: []
  kind: near-miss
- question: how to bleed a radiator
  modules: []
  kind: near-miss
- question: soundproofing between us and the annexe
  modules: []
  kind: near-miss
- question: do foreign guests need a visa
  modules: []
  kind: near-miss
- question: how do i find a decent builder
  modules: []
  kind: near-miss
- question: can i sell our lamb to guests
  modules: []
  kind: near-miss
- question: house swap holidays how do they work
  modules: []
  kind: near-miss
- question: getting a brown tourist sign
  modules: []
  kind: near-miss
- question: what to plant in the cottage garden
  modules: []
  kind: near-miss
- question: who won the cricket
  modules: []
  kind: unrelated
- question: recipe for scones
  modules: []
  kind: unrelated
- question: whats the time in new york
  modules: []
  kind: unrelated
- question: my back aches in the morning
  modules: []
  kind: unrelated
- question: how far away is the moon
  modules: []
  kind: unrelated
- question: write a birthday poem for my sister
  modules: []
  kind: unrelated
- question: best way to learn french
  modules: []
  kind: unrelated
- question: car wont start
  modules: []
  kind: unrelated
- question: what is bitcoin
  modules: []
  kind: unrelated
- question: good book to read
  modules: []
  kind: unrelated
- question: how many ounces in a pound
  modules: []
  kind: unrelated
- question: why is my cat being sick
  modules: []
  kind: unrelated
- question: who was henry the eighths third wife
  modules: []
  kind: unrelated
- question: rules of bridge
  modules: []
  kind: unrelated
- question: training for a 5k
  modules: []
  kind: unrelated
