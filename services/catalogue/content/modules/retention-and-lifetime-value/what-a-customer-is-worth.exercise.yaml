title: What a customer is worth
estimatedMinutes: 12
brief: |
  Do the sum for one kind of customer, the kind that you most want more of. If you have no churn figure, pick ten customers from a year ago at random and count how many have gone. If people buy from you only once, enter 100% churn and use the profit on that sale. You will have a cautious figure to spend against.
fields:
  - id: group
    label: The customers counted here, and when one has left
    hint: One kind of customer, and a rule such as "no order for twelve months".
  - id: yearly-profit
    label: Gross profit from one customer in a year
    type: number
    unit: $
    hint: Order value × orders a year × gross margin. For example, $40 × 6 × 50% is $120.
  - id: churn
    label: Share who leave in a year
    type: number
    unit: '%'
    hint: Of those you had a year ago, how many in a hundred have gone? Leave out this year's newcomers.
  - id: lifetime-value
    label: Lifetime value, before the cost of winning them
    type: number
    unit: $
    hint: Yearly gross profit ÷ churn as a decimal. For example, $120 ÷ 0.40 is $300.
  - id: cautious-value
    label: Lifetime value if churn is ten points higher
    type: number
    unit: $
    hint: 'The same sum again: $120 ÷ 0.50 is $240. If you entered 100%, take a tenth off the profit instead.'
  - id: spending
    label: What this means for our spending
    hint: Say what one costs to win today and the most that you will pay. A third of the cautious value is a common limit. Add which figures are guesses, and who will check them by when.
    buildsOn:
      moduleId: ads-and-outreach
      sectionId: what-you-can-pay
      fieldId: most-per-customer
rubric:
  - id: defined
    criterion: You name one kind of customer, and a rule for when one has left.
    sectionId: count-who-stays
  - id: profit
    criterion: Your yearly figure is gross profit, after the costs that rise with each order.
    sectionId: what-a-customer-is-worth
  - id: sum
    criterion: Your lifetime value is the yearly profit divided by yearly churn, and you give a lower, cautious one too.
    sectionId: what-a-customer-is-worth
  - id: limit
    criterion: The most that you will pay for a customer is well below the cautious value.
    sectionId: what-you-can-pay
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The customers counted here, and when one has left.** Members of our service plan. One has left when the plan is a month past its renewal date and unpaid.

  **Gross profit from one customer in a year.** $108, from one $180 payment at a 60% margin.

  **Share who leave in a year.** 25%. Of 200 members a year ago, 50 have left. Another 60 joined, which makes today's 210.

  **Lifetime value, before the cost of winning them.** $432, from $108 ÷ 0.25.

  **Lifetime value if churn is ten points higher.** $309, from $108 ÷ 0.35.

  **What this means for our spending.** A member costs about $45 to win, in leaflets and time at the counter. We will pay up to $100, just under a third of $309, and the first year repays that. This limit is for members only. The margin is borrowed from ordinary repairs, so the bookkeeper will check it against 20 members' job cards by 30 June.
