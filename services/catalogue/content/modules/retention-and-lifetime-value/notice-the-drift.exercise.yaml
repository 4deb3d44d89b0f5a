title: How we spot and keep a drifting customer
estimatedMinutes: 12
brief: |
  Turn the warning list into a routine: a sign, a person who looks for it and something that they do. With no order history, start from memory with the regulars you have not seen lately. If people buy only once, watch for a job that goes quiet before it is paid for. Leave customers' names out of your answers.
fields:
  - id: signal
    label: The sign that a customer is drifting
    hint: Tie it to their own habit, such as twice their usual gap between orders. Say who looks, and how often.
  - id: response
    label: What we do about it
    hint: Who gets in touch, with whom first, and in what words? Ask a question before you offer anything.
  - id: cost
    label: What it costs, and how many it must keep
    hint: Price a year of the time. Divide by a customer's yearly gross profit.
    buildsOn:
      sectionId: what-a-customer-is-worth
      fieldId: yearly-profit
  - id: measure
    label: What we will measure
    hint: A few words, such as "% of customers lost in a year".
  - id: today
    label: Today's figure
    type: number
    hint: Your yearly churn will do, if that is your measure.
    buildsOn:
      sectionId: what-a-customer-is-worth
      fieldId: churn
  - id: target
    label: Our target
    type: number
    hint: In the same unit. Check that reaching it would cover the cost.
  - id: review
    label: When we review it, and against what
    hint: Some would have stayed anyway. With hundreds of names, leave a random share uncontacted. With few, compare with last year and treat the answer as rough.
rubric:
  - id: own-habit
    criterion: Your sign is a departure from the customer's own habit, and comes while there is still time to act.
    sectionId: notice-the-drift
  - id: routine
    criterion: You say who looks, how often, and who makes contact.
    sectionId: notice-the-drift
  - id: ask-first
    criterion: Your first contact finds out the reason before any money is offered.
    sectionId: notice-the-drift
  - id: pays
    criterion: Reaching your target would keep enough extra customers to cover the cost.
    sectionId: offers-that-pay
  - id: compared
    criterion: You give a review date and something to compare the result with.
    sectionId: offers-that-pay
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The sign that a customer is drifting.** A member has gone twice their usual gap without a visit, or a new one has not booked within three months. The bookkeeper lists them on the first Monday of each month, with any failed payments. That is about five names a month.

  **What we do about it.** The senior mechanic rings within a week, biggest spenders first: "How has the bike been since we last saw it?" We note the reason and offer a workshop slot, with no discount. A failed payment gets a link to update the card.

  **What it costs, and how many it must keep.** Sixty calls of ten minutes, and two hours of listing, make 12 hours a year, or $360. A member brings $108 a year, so four extra renewals cover it.

  **What we will measure.** % of service-plan members lost in a year

  **Today's figure.** 25

  **Our target.** 21, which keeps about eight more of our 210 members.

  **When we review it, and against what.** The owner reviews the reasons on 1 December, and the churn next June against this year's 25%. Sixty names are too few to split, so that will be only a rough guide.
target:
  nameFieldId: measure
  baselineFieldId: today
  targetFieldId: target
