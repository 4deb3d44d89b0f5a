title: How much checking each job needs
estimatedMinutes: 8
brief: |
  Pick three jobs that you might give to AI, or already do: perhaps one that stays inside the business, one that a customer sees and one that could do real harm. Picture the worst likely mistake in each, and let its cost decide the checking. Rough figures will do. You will have a rule that anyone in the business can follow.
fields:
  - id: jobs
    label: The jobs, and the check on each
    type: table
    hint: 'Three rows are enough. Choose one of three checks: a weekly sample, a person checks each one, or a qualified person decides. Say who.'
    columns:
      - { id: job, label: Job }
      - { id: mistake, label: Worst likely mistake }
      - { id: cost, label: What it would cost }
      - { id: check, label: 'Who checks, and how' }
  - id: checking-time
    label: Time set aside for checking each week
    type: number
    unit: minutes
    hint: For each job, multiply the checks in a week by the minutes that one takes. Add them up.
  - id: spot-check
    label: How we keep the checking from wearing off
    hint: Who takes a second look, at how many, and on which day? If you work alone, set a day to reread a few of your own.
  - id: if-wrong
    label: If a mistake reaches a customer
    hint: Who puts it right, and how soon?
rubric:
  - id: priced
    criterion: Each job has a particular mistake, with a rough cost or a note that it cannot be undone.
    sectionId: the-cost-of-a-mistake
  - id: matched
    criterion: Anything that a customer sees, or that involves money, is checked every time, and anything serious is decided by a qualified person.
    sectionId: the-cost-of-a-mistake
  - id: definite
    criterion: Each check says who does it and what they look at, such as the price against the order.
    sectionId: the-cost-of-a-mistake
  - id: lasting
    criterion: You have set aside time for checking, and a regular day for a second look.
    sectionId: the-cost-of-a-mistake
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The jobs, and the check on each.**

  | Job | Worst likely mistake | What it would cost | Who checks, and how |
  | --- | --- | --- | --- |
  | Summarising supplier emails | A delivery date is missed out | $5, for ten minutes on the phone | The bookkeeper compares five a week with the originals |
  | Writing up repair estimates | A part is left off, and we honour the price | About $60 | The senior mechanic matches every part and price to the notes |
  | Saying whether a bike is safe to ride | A cracked fork is passed | An injury, which cannot be undone | A mechanic decides, with the bike on the stand |

  **Time set aside for checking each week.** 73 minutes: 21 estimates at 3 minutes, and 5 summaries at 2. Inspecting bikes is work that we do already.

  **How we keep the checking from wearing off.** On the first Friday of each month, the owner compares five sent estimates with the mechanic's notes.

  **If a mistake reaches a customer.** The owner rings the customer that day and honours any price that we gave. The senior mechanic rereads that week's estimates for the same mistake.
