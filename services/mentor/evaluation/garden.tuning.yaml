# Model-labelled. Questions for tuning the mentor's retrieval on the course in garden/.
- question: how much land do i need
  modules:
    - choosing-land
  evidence:
    - keep about a quarter of an acre
    - start with ten or twelve beds
- question: should i rent or buy
  modules:
    - choosing-land
  evidence:
    - leasing is the better start
    - Buying makes sense once you have several seasons
- question: is a slope ok
  modules:
    - choosing-land
  evidence:
    - gentle fall of up to five percent
    - Anything steeper than ten percent washes
- question: my field is always soggy
  modules:
    - choosing-land
  evidence:
    - raised beds, a ditch or buried drains
    - all point to poor drainage
- question: what to look for in a plot
  modules:
    - choosing-land
  evidence:
    - A dependable water supply, with a flow
    - Before you commit to a site, confirm
    - at least six hours of direct sun
    - gentle fall of up to five percent
- question: too windy here, what helps
  modules:
    - choosing-land
  evidence:
    - Exposed sites need a windbreak of mesh
- question: how much sun do veg need
  modules:
    - choosing-land
  evidence:
    - at least six hours of direct sun
- question: could the ground be contaminted
  modules:
    - choosing-land
  evidence:
    - have a laboratory screen for heavy metals
- question: is my dirt any good
  modules:
    - soil-and-compost
  evidence:
    - Healthy soil crumbles easily, smells sweet
    - The report tells you what the ground lacks
    - Take a dozen cores from across the plot
- question: heavy clay, help
  modules:
    - soil-and-compost
  evidence:
    - it improves with yearly organic matter
- question: how much compst per bed
  modules:
    - soil-and-compost
  evidence:
    - spread four inches of compost over each bed
    - one inch a year is enough
- question: my heap stinks
  modules:
    - soil-and-compost
  evidence:
    - Turn it and mix in dry straw
- question: do i have to dig
  modules:
    - soil-and-compost
  evidence:
    - There is no need to turn it in
    - undisturbed soil keeps its structure
    - One initial cultivation to break a hard pan
- question: when to add lime
  modules:
    - soil-and-compost
  evidence:
    - spread ground limestone in autumn
- question: is horse muck safe to use
  modules:
    - soil-and-compost
  evidence:
    - it must be stacked for six months
    - Some pasture herbicides pass through the animal
- question: leaves going yellow
  modules:
    - soil-and-compost
  evidence:
    - yellow older leaves usually mean a shortage
    - Yellowing between green veins suggests
- question: what are cover crops for
  modules:
    - soil-and-compost
  evidence:
    - protect the surface from rain, hold nutrients
- question: best fertlizer for veg
  modules:
    - soil-and-compost
  evidence:
    - pelleted poultry manure or alfalfa meal
- question: what should i grow first year
  modules:
    - planning-the-season
  evidence:
    - limit yourself to ten or twelve forgiving crops
- question: which veg make the most money
  modules:
    - planning-the-season
  evidence:
    - bunched roots give the best returns
- question: everything is ready at once
  modules:
    - planning-the-season
  evidence:
    - sowing small amounts at regular intervals
    - A single large sowing gives you a glut
- question: how wide should beds be
  modules:
    - planning-the-season
  evidence:
    - thirty inches wide and fifty feet long
- question: do i realy need to rotate
  modules:
    - planning-the-season
  evidence:
    - Rotation matters most for brassicas, alliums and potatoes
    - stops its diseases from building up
- question: how much seed to order
  modules:
    - planning-the-season
  evidence:
    - multiply plants per bed by the number
- question: how to keep lettuce coming all summer
  modules:
    - planning-the-season
  evidence:
    - Lettuce every ten to fourteen days
    - sowing small amounts at regular intervals
- question: what records to keep
  modules:
    - planning-the-season
  evidence:
    - the sowing date, first harvest, total yield
    - keep a map of every year's layout
- question: when can i start planting outside
  modules:
    - planning-the-season
  evidence:
    - four to six weeks before the last frost
    - wait until a week or two after it
- question: seeds didnt come up
  modules:
    - sowing-and-transplanting
  evidence:
    - When a row fails to emerge
    - The soil was too cold
    - The surface dried out after the seed
    - Lettuce goes dormant above 25
- question: seedlings tall and floppy
  modules:
    - sowing-and-transplanting
  evidence:
    - too little light produces leggy, weak stems
    - Move them to the brightest place
- question: how deep do seeds go
  modules:
    - sowing-and-transplanting
  evidence:
    - cover seed to about twice its own thickness
    - a quarter to half an inch deep
- question: whats hardning off
  modules:
    - sowing-and-transplanting
  evidence:
    - Harden plants off by standing them outdoors
- question: baby plants keep falling over dead
  modules:
    - sowing-and-transplanting
  evidence:
    - This is damping off, a fungal rot
    - Prevent it with clean trays, thin sowing
    - pinches in at soil level and collapses
- question: trays or straight in the ground
  modules:
    - sowing-and-transplanting
  evidence:
    - Start most crops in trays
- question: how far apart to plant
  modules:
    - sowing-and-transplanting
  evidence:
    - These spacings suit a thirty-inch bed
    - Closer planting gives more but smaller heads
- question: are old seeds still good
  modules:
    - sowing-and-transplanting
  evidence:
    - most seed lasts three or four years
    - sprout twenty on damp paper
- question: which seeder should i buy
  modules:
    - sowing-and-transplanting
  evidence:
    - are your living, get the roller
    - The cheap plate type handles peas
- question: how often to water
  modules:
    - watering
    - tunnels-and-winter-growing
  evidence:
    - a deep soaking once or twice a week
    - Water perhaps once every three weeks
- question: drip or sprinklers
  modules:
    - watering
  evidence:
    - Drip uses roughly half as much water
    - Seedbeds and closely sown salads
    - Tomatoes, squashes and other long-standing crops
- question: morning or evening watering
  modules:
    - watering
  evidence:
    - Early morning is the best time
- question: can i use rain water
  modules:
    - watering
  evidence:
    - Collected rainwater is fine for irrigating
- question: irigation keeps blocking
  modules:
    - watering
  evidence:
    - fit a fine filter and rinse it weekly
    - flush them until they run clear
- question: how do i know its wet enough
  modules:
    - watering
  evidence:
    - dig down four inches and squeeze
    - If it holds together in a ball
- question: low pressure at the far end
  modules:
    - watering
  evidence:
    - split the garden into smaller zones
- question: what to do in a drout
  modules:
    - watering
  evidence:
    - give what you have to seedlings, salads
- question: weeds are taking over
  modules:
    - weeds
  evidence:
    - rescue the cleanest beds first
    - hoe every bed every seven to ten days
    - A mulch stops most annual weeds
    - a sheet of heavy black silage plastic
- question: cant get rid of bindweed
  modules:
    - weeds
  evidence:
    - pull every new shoot weekly
    - bindweed and creeping thistle regrow from any fragment
- question: which hoe
  modules:
    - weeds
  evidence:
    - A stirrup hoe is the best all-rounder
    - wire hoe slips close to young crops
- question: how long to leave tarps on
  modules:
    - weeds
  evidence:
    - Three to four weeks in summer
    - A full year or longer
- question: carrots lost in the weeds
  modules:
    - weeds
  evidence:
    - pass a flame weeder over the bed
    - rescue the cleanest beds first
- question: does mulch work
  modules:
    - weeds
  evidence:
    - A mulch stops most annual weeds
- question: what to put on the paths
  modules:
    - weeds
  evidence:
    - top it with three inches of woodchip
- question: slugs ate everything
  modules:
    - pests-and-diseases
  evidence:
    - ferric phosphate pellets controls slugs well
    - remove their hiding places from around the beds
- question: holes in my leaves
  modules:
    - pests-and-diseases
  evidence:
    - Ragged holes and slime trails
    - Tiny round shot holes in rocket
    - Large holes and green droppings on brassicas
- question: catterpillars on cabage
  modules:
    - pests-and-diseases
  evidence:
    - pick them off or treat with Bt
    - keeps butterflies, flea beetles and carrot fly off
- question: tomatos going brown and rotting
  modules:
    - pests-and-diseases
    - watering
  evidence:
    - Late blight strikes tomatoes and potatoes
    - sunken black patch at the blossom end
- question: white powder on courgettes
  modules:
    - pests-and-diseases
  evidence:
    - Powdery mildew looks like a dusting of flour
- question: can i spray somthing
  modules:
    - pests-and-diseases
  evidence:
    - use only products approved for that crop
    - Insecticidal soap deals with aphids
- question: keeping deer and rabbits out
  modules:
    - pests-and-diseases
  evidence:
    - Deer need a mesh fence eight feet high
    - Rabbits are stopped by wire netting
    - put up the fence before you plant
- question: little green bugs everywhere
  modules:
    - pests-and-diseases
  evidence:
    - clusters of small green or black insects
    - Knock early colonies off with a jet
    - Insecticidal soap deals with aphids
- question: is a polytunel worth it
  modules:
    - tunnels-and-winter-growing
  evidence:
    - usually pays for itself within two years
- question: what grows in the cold
  modules:
    - tunnels-and-winter-growing
  evidence:
    - claytonia and lamb's lettuce are the hardiest
    - leeks, parsnips, kale and sprouts stand through winter
- question: do i need a heater
  modules:
    - tunnels-and-winter-growing
  evidence:
    - Heating a whole tunnel almost never pays
- question: way too hot in the hoop house
  modules:
    - tunnels-and-winter-growing
  evidence:
    - Open both doors and roll up the sides
- question: frost tonight what do i do
  modules:
    - tunnels-and-winter-growing
  evidence:
    - drape fleece over the crops by mid-afternoon
- question: nothing is growing in december
  modules:
    - tunnels-and-winter-growing
  evidence:
    - Once day length drops below ten hours
- question: will snow collapse it
  modules:
    - tunnels-and-winter-growing
  evidence:
    - heavy enough to buckle the hoops
- question: when is stuff ready to pick
  modules:
    - harvest-and-storage
  evidence:
    - Most vegetables are best a little younger
    - Lettuce is ready when the heart feels full
- question: greens go limp so fast
  modules:
    - harvest-and-storage
    - selling-your-produce
  evidence:
    - To prevent wilting, cut leafy crops at dawn
    - greens stay crisp only in lidded boxes
    - Keep greens under the canopy and mist them
- question: do i have to wash evrything
  modules:
    - harvest-and-storage
  evidence:
    - Not every crop should be washed
    - onions and squash keep better dry
- question: how long do potatos keep
  modules:
    - harvest-and-storage
  evidence:
    - Maincrop potatoes last five to six months
- question: cheap way to keep veg cold
  modules:
    - harvest-and-storage
  evidence:
    - insulated box with a window air conditioner
    - A second-hand drinks fridge will serve
- question: onions rotting in the shed
  modules:
    - harvest-and-storage
  evidence:
    - The necks must be papery and tight
    - Onions want cold, dry, moving air
- question: what should i charge
  modules:
    - selling-your-produce
  evidence:
    - set your price at or slightly above theirs
    - Work out what a bed costs
- question: getting resturants to buy
  modules:
    - selling-your-produce
  evidence:
    - Call on the chef in the quiet
- question: how do veg boxes work
  modules:
    - selling-your-produce
  evidence:
    - households pay in advance for a weekly share
- question: nobody stops at my stall
  modules:
    - selling-your-produce
  evidence:
    - Pile the produce high, tilt the crates forward
    - what draws them is abundance
    - Put a clear price on everything
- question: what to do with leftovers
  modules:
    - selling-your-produce
  evidence:
    - Unsold produce can go to a food bank
- question: can i call it organic
  modules:
    - selling-your-produce
  evidence:
    - organic is a legally protected term
- question: finding my first custmers
  modules:
    - selling-your-produce
  evidence:
    - Tell friends, neighbours and local groups in winter
    - market is the easiest place to begin
- question: do i need insurance
  modules:
    - selling-your-produce
  evidence:
    - proof of public and product liability insurance
- question: how many hens for selling eggs
  modules: []
  kind: near-miss
- question: when to prune apple trees
  modules: []
  kind: near-miss
- question: best flowers for bouquets
  modules: []
  kind: near-miss
- question: how do i do my taxes
  modules: []
  kind: near-miss
- question: hiring someone for the summer
  modules: []
  kind: near-miss
- question: should i get bees
  modules: []
  kind: near-miss
- question: any grants for new farmers
  modules: []
  kind: near-miss
- question: growing mushrooms on logs
  modules: []
  kind: near-miss
- question: which tractor to buy
  modules: []
  kind: near-miss
- question: how to save tomato seed
  modules: []
  kind: near-miss
- question: can i sell jam and pickels
  modules: []
  kind: near-miss
- question: hydroponic lettuce setup
  modules: []
  kind: near-miss
- question: my back hurts all the time
  modules: []
  kind: near-miss
- question: llc or sole trader
  modules: []
  kind: near-miss
- question: how to grow microgreens
  modules: []
  kind: near-miss
- question: keeping a couple of pigs
  modules: []
  kind: near-miss
- question: can i live in a caravan on the land
  modules: []
  kind: near-miss
- question: planting blueberry bushes
  modules: []
  kind: near-miss
- question: how to build a website for the farm
  modules: []
  kind: near-miss
- question: tiller wont start
  modules: []
  kind: near-miss
- question: getting a bank loan
  modules: []
  kind: near-miss
- question: how to graft tomatoes
  modules: []
  kind: near-miss
- question: running farm tours for schools
  modules: []
  kind: near-miss
- question: solar panels for the shed
  modules: []
  kind: near-miss
- question: growing wheat for flour
  modules: []
  kind: near-miss
- question: who won the world cup
  modules: []
  kind: unrelated
- question: reset my wifi router
  modules: []
  kind: unrelated
- question: python list comprehension
  modules: []
  kind: unrelated
- question: cheap flights to rome
  modules: []
  kind: unrelated
- question: how to tune a guitar
  modules: []
  kind: unrelated
- question: whats the capital of peru
  modules: []
  kind: unrelated
- question: good film for tonight
  modules: []
  kind: unrelated
- question: my phone battery drains fast
  modules: []
  kind: unrelated
- question: how do black holes form
  modules: []
  kind: unrelated
- question: learn spanish quickly
  modules: []
  kind: unrelated
- question: is bitcoin going up
  modules: []
  kind: unrelated
- question: write a wedding speech
  modules: []
  kind: unrelated
- question: chess openings for beginers
  modules: []
  kind: unrelated
- question: how to tie a tie
  modules: []
  kind: unrelated
- question: solve a quadratic equation
  modules: []
  kind: unrelated
