title: Where we lose buyers
estimatedMinutes: 12
brief: |
  Count the people at each step between finding you and paying you, online or not. Where you have no count, estimate it from your inbox, diary or till, and mark the step as a guess. You will finish with one leak to work on, and what mending it is worth.
fields:
  - id: steps
    label: The steps to a sale, in one month
    type: table
    hint: Three to five rows, such as enquiry, quote and deposit. The share is this row divided by the one above, × 100. If you make few sales, average several months.
    columns:
      - id: step
        label: Step
      - id: people
        label: People
        type: number
      - id: share
        label: '% of the step before'
        type: number
  - id: leak
    label: The step that we will work on
    hint: Where do people who have shown that they want to buy fail to? Split that step by device, source or kind of customer if you can.
  - id: gain
    label: The improvement that looks possible
    hint: 'Be modest: half the gap to your better group, or one in ten of those you lose. Give the extra sales a month, and the profit left by each.'
  - id: worth
    label: Extra profit a month if we mend it
    type: number
    unit: $
    hint: Extra sales × the profit on each.
  - id: next
    label: Who will find out why, and by when
    hint: Buy from yourself, or ask a few people who did not buy. Include starting to count any step that you guessed.
rubric:
  - id: steps
    criterion: Your steps run from first contact to payment, and all cover the same period.
    sectionId: find-the-leak
  - id: intent
    criterion: You chose a step at which people have already shown that they want to buy.
    sectionId: find-the-leak
  - id: profit
    criterion: You value a modest improvement in profit, after the cost of supplying each sale.
    sectionId: find-the-leak
  - id: owner
    criterion: You name who will look for the reason, and give a date.
    sectionId: find-the-reason
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The steps to a sale, in one month.**

  | Step | People | % of the step before |
  | --- | --- | --- |
  | Visited the web shop | 4,000 | 100 |
  | Looked at a product | 2,000 | 50 |
  | Began checkout | 150 | 7.5 |
  | Paid | 60 | 40 |

  **The step that we will work on.** Checkout, where 90 of 150 people leave with something in the basket. On computers, 30 of 50 pay, or 60%. On phones it is 30 of 100, or 30%.

  **The improvement that looks possible.** Closing half the gap would take phones to 45%, which is 15 more orders a month. An average $70 order leaves $28 after goods, postage and card fees.

  **Extra profit a month if we mend it.** $420, from 15 × $28.

  **Who will find out why, and by when.** The senior sales assistant will place an order from a phone and read the last 30 pre-sale emails, by 9 May. The counts are visits from the web shop's own report, and its 60 orders match the till.
