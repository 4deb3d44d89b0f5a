title: The decision that we forecast for
estimatedMinutes: 10
brief: |
  Choose one decision that you make again and again before you know the demand: an order, a rota, a hire or how much work to take on. Let it set what you forecast and how far ahead. If you have no history, say what you will start recording this week.
fields:
  - id: decision
    label: What we decide, and how often
    hint: '"Every [when], [who] decides [what]."'
  - id: quantity
    label: What we need to forecast
    hint: Units, bookings or hours, in no more detail than the decision needs.
  - id: horizon
    label: How far ahead we must look
    type: number
    unit: weeks
    hint: The wait before the decision takes effect, plus the time until the next one does.
  - id: history
    label: Our records, and what distorts them
    hint: Where are they, and how far back do they go? Note closures, one-offs, promotions and changes to the business.
  - id: unmet
    label: How we will count the demand that we miss
    hint: Record the time you sell out, or the work you turn down. If you never do, say so.
  - id: owner
    label: Who keeps the forecast, and from when
    hint: One person and a date. They write each forecast down before the result is known.
rubric:
  - id: decision
    criterion: You name a repeated decision that a different forecast would change.
    sectionId: start-from-the-decision
  - id: quantity
    criterion: You forecast a count, such as units or hours, in no more detail than the decision needs.
    sectionId: start-from-the-decision
  - id: horizon
    criterion: Your horizon covers both the wait and the time that you must live with the decision.
    sectionId: start-from-the-decision
  - id: demand
    criterion: You say how you will record demand that never becomes a sale, or why there is none.
    sectionId: start-from-the-decision
  - id: owner
    criterion: One person keeps the forecast, from a stated date.
    sectionId: start-from-the-decision
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What we decide, and how often.** On the first of each month, the owner decides how many extra hours to offer the two mechanics for the following month.

  **What we need to forecast.** Repairs asked for each month, for the whole workshop, including those that we turn away.

  **How far ahead we must look.** 9 weeks: a month's notice, and then the month that the rota covers.

  **Our records, and what distorts them.** The till has three years of finished repairs, averaging 160 a month. We will mark the week that we close in January, and last June's one-off job on a campsite's 25 bikes. Spring is understated, because we were full.

  **How we will count the demand that we miss.** Whoever takes a call or is at the counter marks a tally sheet each time someone will not wait for our next free slot.

  **Who keeps the forecast, and from when.** The bookkeeper builds the sheet by 27 June. The first forecast, for August, is written down on 1 July, and the real figure goes beside it afterwards.
