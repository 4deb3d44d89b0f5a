title: Our next pages, and what they must bring in
estimatedMinutes: 12
brief: |
  Plan up to three pages, and work out how many extra customers would pay for them over six months. If you have no website, count a listing or a marketplace profile as a page. You will finish with a target to track, and a date on which to decide whether to write more.
fields:
  - id: pages
    label: The pages that we will publish
    type: table
    hint: One to three, each answering one buyer's question. Give each a title that says plainly what it is about.
    columns:
      - { id: page, label: Page }
      - { id: who, label: Who writes and checks it }
      - { id: date, label: Live by }
    buildsOn: { sectionId: start-with-their-questions, fieldId: questions }
  - id: break-even
    label: What they cost, and the extra customers needed to cover it
    hint: Hours × the cost of an hour, plus any software, over six months. Allow about four hours a page and one a month for upkeep. Divide by what a first sale leaves you after its direct costs.
  - id: measure
    label: What we will count
    hint: A few words, such as "New customers a month from our pages". Count customers or enquiries, since visits pay no bills.
  - id: today
    label: Today's figure
    type: number
    hint: Estimate it from last month. Zero is a fair answer.
  - id: target
    label: Our monthly target
    type: number
    hint: Add enough to today's figure to cover the cost, even if half of the extra people would have come anyway.
  - id: record
    label: How we find out where customers came from
    hint: Who asks, and where do they write the answer?
  - id: review
    label: When we decide, and what happens if it falls short
    hint: A date about six months after publishing, and the result below which you stop adding pages.
rubric:
  - id: buyers-pages
    criterion: Each page answers one buyer's question, and has a person and a date.
    sectionId: start-with-their-questions
  - id: break-even
    criterion: Your cost includes your own time, and is divided by what a sale leaves after its direct costs.
    sectionId: did-it-bring-work
  - id: business-measure
    criterion: You count customers or enquiries, and your target would more than cover the cost.
    sectionId: did-it-bring-work
  - id: source
    criterion: You say who asks new customers how they heard of you, and where the answer goes.
    sectionId: did-it-bring-work
  - id: patient
    criterion: Your decision date gives search several months to work, and you say what a miss would change.
    sectionId: did-it-bring-work
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The pages that we will publish.**

  | Page | Who writes and checks it | Live by |
  | --- | --- | --- |
  | Bike service prices: three real bills | The senior mechanic | 14 April |
  | Is an old bike worth repairing? | The owner | 28 April |
  | E-bike repairs: what we can and cannot do | The second mechanic | 12 May |

  **What they cost, and the extra customers needed to cover it.** Twelve hours of writing and six of upkeep, at $30, come to $540. We already pay for the software. An average repair leaves $57, so we need 10 extra customers in six months.

  **What we will count.** New repair customers a month who found us by searching

  **Today's figure.** 6

  **Our monthly target.** 10. That is 24 more in six months, and half of those would cover the cost.

  **How we find out where customers came from.** Whoever books a bike in asks "How did you first hear of us?" and types the reply on the job ticket. The bookkeeper counts them each month, leaving out any who came through an advert.

  **When we decide, and what happens if it falls short.** The owner decides on 12 November, allowing for the summer rush. At 10 a month or more, we write three more. Below that we add none, and improve the page that brought the most enquiries.
target: { nameFieldId: measure, baselineFieldId: today, targetFieldId: target }
