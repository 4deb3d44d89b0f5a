title: What we can pay for a customer
estimatedMinutes: 10
brief: |
  Work backwards from one sale of the offer that you would advertise first. Use your records where you have them, and say which figures are guesses. You will have a limit to hold any platform, agency or mailing to, even if it tells you not to advertise yet.
fields:
  - id: offer
    label: The offer, and what one sale leaves us
    hint: Its price, less the direct costs of providing it. Count the first purchase only. Then say how much of that you want to keep.
  - id: most-per-customer
    label: The most that we will pay for a new customer
    type: number
    unit: $
    hint: What one sale leaves, less what you want to keep. Any agency fee has to come out of this too.
  - id: rates
    label: How clicks turn into customers
    hint: What share of enquiries buy, and what share of clicks enquire? Mark each as a record or a guess. If people buy straight from your site, one rate will do.
  - id: most-per-click
    label: The most that we will pay for a click
    type: number
    unit: $
    hint: Multiply your limit for a customer by each rate. For example, $120 × 25% × 8% = $2.40.
  - id: budget
    label: Our test budget
    type: number
    unit: $
    hint: Enough for about ten customers at your limit, provided that you can afford to lose it. Enter 0 if the sum says not to advertise.
  - id: pause
    label: When we pause, and who decides
    hint: An amount spent, and the fewest enquiries that you would accept by then. If you will not advertise yet, say what must change first.
rubric:
  - id: contribution
    criterion: Your limit comes from what a first sale leaves after direct costs, with something kept back.
    sectionId: what-you-can-pay
  - id: carried-back
    criterion: Your limit for a click equals your limit for a customer multiplied by your rates.
    sectionId: what-you-can-pay
  - id: guesses
    criterion: You mark each rate as a record or a guess, and say what halving the shakiest would do.
    sectionId: what-you-can-pay
  - id: stop-loss
    criterion: You give a budget and a point at which a named person pauses it, or say why you will not advertise yet.
    sectionId: what-you-can-pay
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The offer, and what one sale leaves us.** A workshop repair. The average bill is $95 and its direct costs are $38, which leaves $57. We want to keep $17 of that.

  **The most that we will pay for a new customer.** $40

  **How clicks turn into customers.** Half of our repair enquiries book, going by the workshop diary. We guess that 10% of clicks will enquire. If it is only 5%, we can pay just $1 a click.

  **The most that we will pay for a click.** $2, which is $40 × 50% × 10%.

  **Our test budget.** $400

  **When we pause, and who decides.** The owner looks each Monday. The first $120 should bring six enquiries, and we pause if it brings fewer than three.
