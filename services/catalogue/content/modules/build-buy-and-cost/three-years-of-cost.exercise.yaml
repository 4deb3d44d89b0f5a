title: What it will cost over three years
estimatedMinutes: 15
brief: |
  Compare two ways of getting one job done with carrying on as you are. Use your first project, or whatever you are next likely to pay for. Take prices from a pricing page or a quote, and guess the rest. You will have a choice, and the point at which to think again.
fields:
  - id: job
    label: The job, and its monthly volume
    hint: Add what an hour of time costs you.
    buildsOn:
      moduleId: choosing-your-first-project
      sectionId: five-gates
      fieldId: task
  - id: routes
    label: What each route costs
    type: table
    hint: 'Three rows, one of them the old way. Include time: setting up, upkeep, and the minutes spent on each case. At $30 an hour, a minute is $0.50.'
    columns:
      - id: route
        label: Route
      - id: once
        label: $ once
        type: number
      - id: monthly
        label: $ a month
        type: number
      - id: per-case
        label: $ a case
        type: number
    buildsOn:
      moduleId: choosing-your-first-project
      sectionId: put-a-number-on-it
      fieldId: costs
  - id: totals
    label: Three-year totals, in dollars
    type: table
    hint: 'For each route: once + 36 × (monthly cost + cases a month × cost a case). Then halve and double the cases.'
    columns:
      - id: route
        label: Route
      - id: expected
        label: At our volume
        type: number
      - id: half
        label: At half
        type: number
      - id: double
        label: At double
        type: number
  - id: choice
    label: The route that we choose, and why
    hint: If the gap is smaller than the error in your guesses, choose the one that is easier to start, mend and leave. Say who looks after it.
  - id: rethink
    label: What would make us think again
    hint: Try a price rise or an overrun on your winner. Give a volume or a price, and a date to redo the sum.
rubric:
  - id: old-way
    criterion: Your comparison includes carrying on as you are.
    sectionId: three-years-of-cost
  - id: time
    criterion: Every route includes people's time as well as fees.
    sectionId: three-years-of-cost
  - id: totals
    criterion: Your totals follow from the three figures, at your volume and at half and double it.
    sectionId: three-years-of-cost
  - id: choice
    criterion: You choose one route, treat a small gap as a tie, and say who looks after it.
    sectionId: three-years-of-cost
  - id: rethink
    criterion: You name a volume or price that would change the answer.
    sectionId: three-years-of-cost
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The job, and its monthly volume.** Drafting 90 repair estimates a month, with time at $30 an hour. Either tool needs an hour of upkeep a month on top of its fee.

  **What each route costs.**

  | Route | $ once | $ a month | $ a case |
  | --- | --- | --- | --- |
  | By hand, 12 minutes | 0 | 0 | 6.00 |
  | Chat assistant with our prompt, 8 minutes | 330 | 60 | 4.00 |
  | Specialist workshop product, 6 minutes | 900 | 150 | 3.00 |

  **Three-year totals, in dollars.**

  | Route | At our volume | At half | At double |
  | --- | --- | --- | --- |
  | By hand | 19,440 | 9,720 | 38,880 |
  | Chat assistant | 15,450 | 8,970 | 28,410 |
  | Specialist product | 16,020 | 11,160 | 25,740 |

  **The route that we choose, and why.** The chat assistant. It is only $570 cheaper than the product, which 21 seconds an estimate would wipe out, so we call that a tie. It wins because it already works and we can leave at a month's notice. The senior mechanic looks after it.

  **What would make us think again.** If the software doubled from $30 to $60 a month, it would add $1,080 and put the product $510 ahead. The product also draws level at about 106 estimates a month. The owner redoes the sum next March, or sooner if we average 130.
