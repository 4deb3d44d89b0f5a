title: Our cash floor and early warning
estimatedMinutes: 15
brief: |
  Decide how low you will let the bank balance go, and what you will do before it gets there. Use your thirteen-week sheet if you have made one. If not, open your banking app, find the week when the big bills bunch together, and estimate the balance then. Round figures are enough.
fields:
  - id: floor
    label: The lowest balance that we will accept
    type: number
    unit: $
    hint: Enough for what cannot wait, such as one round of wages and the rent.
  - id: large-items
    label: Large payments and receipts in the next thirteen weeks
    type: table
    hint: Three to five rows, in the week when the money will really move. Remember tax and yearly bills.
    columns:
      - id: item
        label: Item
      - id: week
        label: Week
        type: number
      - id: direction
        label: In or out
      - id: amount
        label: Amount in $
        type: number
  - id: low-point
    label: Our lowest forecast balance, and when
    hint: Today's balance, plus what comes in and less what goes out by the tightest week. Include ordinary trade as well as the large items.
  - id: stress
    label: The low point if our largest receipt is three weeks late
    hint: If you have no large receipts, take a fifth off three weeks of sales instead. How far under the floor are you?
  - id: trigger
    label: What we do if any week is forecast below the floor
    hint: Two or three actions in order, with amounts. Say at what point you would ring your accountant.
  - id: routine
    label: Who updates the forecast, and when
    hint: A person and a day of the week. Add a date for the first full sheet if you have none yet.
rubric:
  - id: timing
    criterion: Your large items include tax or yearly bills where you have them, each in the week when the money will move.
    sectionId: thirteen-weeks-of-cash
  - id: lowest
    criterion: You give the lowest balance and the week in which it falls.
    sectionId: thirteen-weeks-of-cash
  - id: stressed
    criterion: You show what a late receipt or a bad spell would do, compared with your floor.
    sectionId: thirteen-weeks-of-cash
  - id: early
    criterion: Your actions start when a week is forecast below the floor, and are large enough to close the gap.
    sectionId: thirteen-weeks-of-cash
  - id: weekly
    criterion: One person updates the forecast on a fixed day each week.
    sectionId: thirteen-weeks-of-cash
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The lowest balance that we will accept.** $15,000, which covers a fortnight's wages and a month's rent.

  **Large payments and receipts in the next thirteen weeks.**

  | Item | Week | In or out | Amount in $ |
  | --- | --- | --- | --- |
  | Yearly insurance | 4 | Out | 4,000 |
  | Sales tax | 6 | Out | 9,000 |
  | A school's payment for bikes | 8 | In | 7,000 |
  | Deposit on next spring's stock | 9 | Out | 14,000 |

  **Our lowest forecast balance, and when.** $18,500 in week 9. We start on 1 September with $34,000. Ordinary trade adds about $500 a week after wages and bills, or $4,500, and the large items take out a net $20,000.

  **The low point if our largest receipt is three weeks late.** $11,500 in week 9, because the school's $7,000 slips to week 11. That is $3,500 under our floor.

  **What we do if any week is forecast below the floor.** That day, the owner asks the school for half its payment on delivery, which is $3,500. Next we ask to pay the stock deposit in two halves a month apart, which moves $7,000. If a week is still below the floor, we ring the accountant and the bank.

  **Who updates the forecast, and when.** The bookkeeper, every Monday from 1 September, entering the real balance and adding a new thirteenth week.
