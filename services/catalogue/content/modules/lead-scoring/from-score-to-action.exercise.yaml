title: Who we call first
estimatedMinutes: 10
brief: |
  Give each band an action, a deadline and a person, then see whether it fits the diary. If you have no score, use three plain groups: ready now, ready later and doubtful. Whoever opens the inbox should be able to work from this without asking you.
fields:
  - id: actions
    label: What each enquiry gets
    type: table
    hint: One row for each band, and one for enquiries that tell you too little. Everyone gets an answer.
    columns:
      - { id: band, label: Band }
      - { id: action, label: What happens }
      - { id: when, label: By when }
      - { id: who, label: Who }
    buildsOn: { sectionId: points-from-your-records, fieldId: bands }
  - id: hours
    label: Selling time that the top band needs each month
    type: number
    unit: hours
    hint: Top-band leads a month × the hours that each takes. If you cannot spare that, raise the cut-off.
  - id: exceptions
    label: What overrides the score
    hint: Which jobs get a look whatever their band, and when do points for urgency expire?
  - id: never
    label: What never counts towards a score
    hint: Personal characteristics, and anything that could stand in for them.
  - id: review
    label: How and when we will review it
    hint: How you will sample the low scorers, who looks at the totals, and on what date.
rubric:
  - id: everyone
    criterion: Every band has an action, a deadline and a person, and everyone gets an answer.
    sectionId: from-score-to-action
  - id: unknown
    criterion: An enquiry that tells you too little leads to a question, and is not treated as a low score.
    sectionId: let-ai-read-the-enquiry
  - id: value
    criterion: You say which valuable jobs bypass the score, and when points expire.
    sectionId: from-score-to-action
  - id: fair
    criterion: You keep personal characteristics, and stand-ins for them, out of the score.
    sectionId: from-score-to-action
  - id: sampled
    criterion: You will give a random few low scorers the full treatment, and review total sales on a set date.
    sectionId: test-on-unseen-leads
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What each enquiry gets.**

  | Band | What happens | By when | Who |
  | --- | --- | --- | --- |
  | A | A call, offering a fitting and test ride | Two working hours | The owner |
  | B | An email with two suitable bikes | Next working day | The senior sales assistant |
  | C | Our buying guide, and an invitation to call in | Next working day | The senior sales assistant |
  | Too little known | Ask when they need it, and their budget | Same day | The senior sales assistant |

  **Selling time that the top band needs each month.** 18.75 hours: 15 leads at an hour and a quarter, for the call and the fitting.

  **What overrides the score.** Any enquiry for three or more bikes goes to the owner. Staff may move a lead up if they note why. The 6 points for urgency go after two unanswered calls, or once the date has passed.

  **What never counts towards a score.** Age, sex, race, religion and disability. Nor do we score a name, a postcode or how well someone writes.

  **How and when we will review it.** From September, every tenth band C lead gets the band A treatment. On 1 December the owner compares total bike sales and selling hours with the same three months last year.
