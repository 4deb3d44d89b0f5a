title: What our first project returns
estimatedMinutes: 15
brief: |
  Work out your first project's first year as your accountant would. Mark each figure as measured or guessed. If you have not run the trial yet, use your target, call the result a forecast and set a date to redo it. A project that frees time but brings in no cash may still be worth keeping, so long as you say so.
fields:
  - id: result
    label: What changed, and compared with what
    hint: The figure before and after, against your target. Did quality hold, and what else could explain the change?
    buildsOn:
      moduleId: choosing-your-first-project
      sectionId: a-trial-that-can-fail
      fieldId: target
  - id: returns
    label: Money that comes back in the first year
    type: table
    hint: Only extra margin, and costs that you have really stopped paying. Allow for a slow start. If there is none, write "None" and 0.
    columns:
      - id: source
        label: Source and working
      - id: amount
        label: $
        type: number
      - id: basis
        label: Measured or guessed
  - id: costs
    label: What the first year costs
    type: table
    hint: Set-up, training, software, upkeep and putting mistakes right.
    columns:
      - id: item
        label: Cost and working
      - id: amount
        label: $
        type: number
      - id: basis
        label: Measured or guessed
    buildsOn:
      moduleId: choosing-your-first-project
      sectionId: put-a-number-on-it
      fieldId: costs
  - id: roi
    label: First-year gain, return on investment and payback
    hint: The gain is the money back less the cost. Divide it by the cost for the percentage. Keep a running total to find the month of payback.
  - id: range
    label: The result if our main guess is wrong
    hint: Redo the sum with a low and a high value for your least certain figure.
  - id: time
    label: Time freed, which we have not counted as cash
    hint: Hours a month, and where they go. Do not add hours that already earned the margin above.
  - id: verdict
    label: Our decision, and when we look again
    hint: Keep it, mend it or stop it? Go by the months ahead.
rubric:
  - id: compared
    criterion: You compare the result with a baseline or group, and name another possible explanation.
    sectionId: what-would-have-happened
  - id: cash
    criterion: Your return counts only margin and costs no longer paid, with freed hours reported separately.
    sectionId: the-honest-return
  - id: all-costs
    criterion: Your costs include setting up and upkeep as well as software.
    sectionId: the-honest-return
  - id: sum
    criterion: You give the gain in dollars with the percentage and the period, and a low and a high case.
    sectionId: the-honest-return
  - id: verdict
    criterion: You reach a decision and set a date to look again.
    sectionId: keep-mend-or-stop
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What changed, and compared with what.** An estimate takes 8 minutes, against 12 timed in February and a target of 7 (measured). Corrections stayed within 3 in 90. From April to September we fitted in about four more repairs a month than last year, in weeks when the workshop was full. Our new pages and adverts raised demand, but could not have made the room. A run of easier jobs might explain some of it.

  **Money that comes back in the first year.**

  | Source and working | $ | Measured or guessed |
  | --- | --- | --- |
  | 4 extra repairs × $57 margin × 6 busy months | 1,368 | Repairs partly guessed, margin measured |

  **What the first year costs.**

  | Cost and working | $ | Measured or guessed |
  | --- | --- | --- |
  | Set-up and training, 11 hours | 330 | Measured |
  | Software, 12 × $30 | 360 | Measured |
  | Upkeep and corrections, 12 hours | 360 | Measured to September, then guessed |

  **First-year gain, return on investment and payback.** A gain of $318 on $1,050, or 30%, in the year from March. We were $390 down after the trial, then gained $168 a month, so it paid back in June, the fourth month.

  **The result if our main guess is wrong.** At three extra repairs a month, the year loses $24. At five it gains $660, or 63%.

  **Time freed, which we have not counted as cash.** Six hours a month, from 4 minutes on 90 estimates. In the busy months they became the extra repairs. In the others, the mechanics go home sooner.

  **Our decision, and when we look again.** Keep it. It missed the target by a minute, but is inside the 9 minutes that we set for keeping it. The cash gain is small, and the time is real. The owner redoes the sum on 2 March.
