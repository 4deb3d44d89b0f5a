title: The change that we will test
estimatedMinutes: 15
brief: |
  Choose one change for your worst leak, and a way of judging it that your numbers can support. If an A/B test would take more than eight weeks, watch people or compare before and after instead. Estimate today's figure if you must, and correct it before you change anything.
fields:
  - id: change
    label: The change, and why we expect it to work
    hint: '"Because [what we saw or heard], [one change] will raise [what]." Anything that is plainly broken needs no test: just repair it.'
    buildsOn:
      sectionId: find-the-leak
      fieldId: leak
  - id: measure
    label: What we will measure
    hint: A few words for the nearest thing to money that you have enough of, such as "% of quotes accepted".
  - id: today
    label: Today's figure
    type: number
    hint: Use a normal month, or the average of several.
    buildsOn:
      sectionId: find-the-leak
      fieldId: steps
  - id: target
    label: Our target
    type: number
    hint: In the same unit.
  - id: method
    label: How we will judge it, and why that way
    hint: An A/B test, watching five people, or before and after? To see a rise from 40% to 50%, a test needs about 780 people in all. From 4% to 6%, it needs 3,720. Divide by the people who reach your step each week.
  - id: guardrail
    label: What must not get worse
    hint: One figure that the change could harm, with a limit.
  - id: decision
    label: Who decides, when, and what happens if it is unclear
    hint: Fix the start and the end now, in whole weeks.
rubric:
  - id: hypothesis
    criterion: You name one change and the evidence from customers that suggested it.
    sectionId: find-the-reason
  - id: affordable
    criterion: You worked out how long an A/B test would take, and chose another method if it was over eight weeks.
    sectionId: how-many-visitors
  - id: one-measure
    criterion: One measure decides, and a separate guardrail has a limit.
    sectionId: keep-it-fair
  - id: fixed-end
    criterion: You name who decides, on a date fixed in advance.
    sectionId: keep-it-fair
  - id: unclear
    criterion: You say what you will do if the result is unclear.
    sectionId: read-the-result
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The change, and why we expect it to work.** Because 11 of the last 30 pre-sale emails asked what delivery costs, and phones show it only on the last screen, putting the charge and free collection at the start of checkout will raise the share who pay.

  **What we will measure.** % of web shop checkouts that end in payment

  **Today's figure.** 40

  **Our target.** 50, which is 75 orders from 150 checkouts.

  **How we will judge it, and why that way.** An A/B test would need 780 people, and about 35 begin checkout each week. That is 23 weeks, so we will watch five customers order on their own phones, before the change and after it. We will also compare three months with the same months last year, as a rough guide.

  **What must not get worse.** Orders must not fall below 55 a month. Showing the charge sooner could put people off starting, which would raise the rate without adding a sale.

  **Who decides, when, and what happens if it is unclear.** The change goes live on 2 June, and the owner decides on 1 September. If the figures are unclear, we keep it so long as none of the second five customers is surprised by the charge, and log the result as unclear.
target:
  nameFieldId: measure
  baselineFieldId: today
  targetFieldId: target
