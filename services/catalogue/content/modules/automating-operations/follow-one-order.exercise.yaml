title: How one order moves through the business
estimatedMinutes: 15
brief: |
  Follow one recent order, booking, timesheet or bill from start to finish. Take the waits from the times on its messages, and estimate the minutes of work. Then strike out what you can before any software is involved. If you work alone, your own steps and delays count just the same.
fields:
  - id: process
    label: The process, and how often it runs
    hint: Where it starts, where it ends and how many times a month.
    buildsOn:
      moduleId: choosing-your-first-project
      sectionId: follow-the-hours
      fieldId: tasks
  - id: steps
    label: The steps in one real case
    type: table
    hint: Four to six rows. Enter 0 where there is no wait.
    columns:
      - id: step
        label: Step, and who does it
      - id: work
        label: Minutes of work
        type: number
      - id: wait
        label: Hours of waiting before it
        type: number
  - id: cuts
    label: What we will remove or simplify, and from when
    hint: Ask of each step what would go wrong without it. Start with the one behind the longest wait.
  - id: hours-saved
    label: Time that this frees each month, with no AI
    type: number
    unit: hours
    hint: Minutes removed from one case × cases a month ÷ 60.
  - id: exceptions
    label: When we do not do it the usual way
    hint: At least three cases. Ask whoever does the job, and say what they do with each.
  - id: untidy
    label: The untidy step that is left for AI
    hint: Where must someone read free text or a document? "None" is a good answer if rules can do it all.
rubric:
  - id: real
    criterion: Each step shows its work and its wait separately.
    sectionId: follow-one-order
  - id: cut-first
    criterion: You remove or simplify a step before automating, or say why each one is needed.
    sectionId: follow-one-order
  - id: longest-wait
    criterion: You deal with the longest wait, or say why it must stay.
    sectionId: follow-one-order
  - id: exceptions
    criterion: You list at least three exceptions, and what happens in each.
    sectionId: follow-one-order
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The process, and how often it runs.** Ordering a part that we do not stock, from the job card to telling the customer when it will come. About 80 a month.

  **The steps in one real case.**

  | Step, and who does it | Minutes of work | Hours of waiting before it |
  | --- | --- | --- |
  | Mechanic writes the part on the job card | 2 | 0 |
  | Shop floor copies it into the order book | 2 | 3 |
  | Owner approves it | 1 | 20 |
  | Shop floor orders it online | 4 | 1 |
  | Shop floor types the supplier's confirmation into the job | 6 | 4 |
  | Shop floor texts the customer | 1 | 0 |

  **What we will remove or simplify, and from when.** From 1 October, the order book goes, since the job card holds the same details. The owner approves only parts over $150, about one in ten. That takes 23 of the 28 hours of waiting out of most orders.

  **Time that this frees each month, with no AI.** 3.9 hours: 160 minutes of copying and 72 of approving.

  **When we do not do it the usual way.** If the supplier offers a substitute, a mechanic checks that it fits. If the price is above our estimate, we ring the customer first. If an order comes in two deliveries, we give the later date.

  **The untidy step that is left for AI.** Reading the suppliers' confirmation emails, which all look different, to find the part, price and delivery date.
