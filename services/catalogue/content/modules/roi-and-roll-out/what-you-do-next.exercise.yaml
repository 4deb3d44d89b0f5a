title: Our next ninety days
estimatedMinutes: 15
brief: |
  Commit to one job for the next ninety days. It may be starting your first project, spreading it to other people, or beginning a second. Use your best estimate for today's figure, and make measuring it your first step. This is the page to send to someone who will ask you about it.
fields:
  - id: job
    label: The job that we will improve, and why this one
    hint: What would break if twice as many customers came? If nothing would, your limit is demand. Say who is in charge, and what the gain is for.
    buildsOn:
      sectionId: the-honest-return
      fieldId: verdict
  - id: measure
    label: What we will measure
    hint: A few words for one figure that you can count.
  - id: today
    label: Today's figure
    type: number
    hint: From your own records, or a guess that you will check this week.
  - id: target
    label: Our target for day 90
    type: number
    hint: In the same unit.
  - id: waves
    label: The stages, and the test for going on
    type: table
    hint: Three or four rows. If you work alone, make each stage a kind of work, easiest first.
    columns:
      - id: dates
        label: Dates
      - id: stage
        label: What starts
      - id: test
        label: Go on when
  - id: limits
    label: The most that we will spend, and when we stop
    hint: Dollars and hours, what must not get worse, and the way back.
  - id: first-step
    label: The first step, and who will ask us about it
    hint: Something small, on a day this week. Add the person who gets this plan, and the date on which you will both look at it.
rubric:
  - id: one-job
    criterion: You chose one job that holds the business back, with one person in charge.
    sectionId: what-you-do-next
  - id: measured
    criterion: You have one measure, with today's figure and a target in the same unit.
    sectionId: what-you-do-next
  - id: waves
    criterion: Each stage has dates and a test that must be passed before the next.
    sectionId: ninety-days
  - id: limits
    criterion: You set a limit on money and time, and a condition for stopping.
    sectionId: what-you-do-next
  - id: first-step
    criterion: Your first step has a day, and someone else knows when to ask you for the result.
    sectionId: what-you-do-next
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The job that we will improve, and why this one.** Ordering parts that we do not stock. The workshop is our limit, and bikes sit on hooks while an order waits. Estimates now run without the owner. The senior sales assistant is in charge, and the time saved goes into following up enquiries about new bikes. Nobody's hours will be cut.

  **What we will measure.** Minutes of work for each part ordered in

  **Today's figure.** 16

  **Our target for day 90.** 10

  **The stages, and the test for going on.**

  | Dates | What starts | Go on when |
  | --- | --- | --- |
  | 1 to 14 October | Drop the order book and most approvals, and write a one-page guide | A colleague can order from the guide alone |
  | 15 October to 14 November | A model reads confirmations beside the typing | No error gets past the checks |
  | 15 November to 14 December | The typing stops, and a person releases each case | Two weeks average 10 minutes or less |
  | 15 to 29 December | The person in charge takes a week away | No order is missed |

  **The most that we will spend, and when we stop.** No more than $200 and 20 hours. Wrong parts must stay at two a month or fewer. We go back to typing if they do not, or at once if one customer is sent another's details.

  **The first step, and who will ask us about it.** On 1 October the senior sales assistant starts timing ten orders, to confirm the 16 minutes. Our accountant has a copy of this plan, and will ask the owner for the result on 30 December.
target:
  nameFieldId: measure
  baselineFieldId: today
  targetFieldId: target
