title: Our risks and house rules
estimatedMinutes: 15
brief: |
  Put rough figures on what could go wrong, choose the precautions that are worth their cost, and turn them into rules. Nobody has exact figures for this, so guess. Three risks are enough to start with. The rules should fit on a card, even if you are the only one who reads it.
fields:
  - id: risks
    label: What could go wrong
    type: table
    hint: Three to five rows. Once in five years is 0.2 times a year. Multiply the two figures to get the yearly loss.
    columns:
      - id: risk
        label: Risk
      - id: often
        label: Times a year
        type: number
      - id: cost
        label: $ each time
        type: number
      - id: loss
        label: Expected $ a year
        type: number
    buildsOn:
      sectionId: follow-one-paste
      fieldId: tools
  - id: ruinous
    label: What we deal with first, whatever the sums say
    hint: Anything that could close the business, seriously harm someone or break a legal duty.
  - id: precautions
    label: Our precautions
    type: table
    hint: One for each risk that you will act on. Count time as a cost.
    columns:
      - id: precaution
        label: Precaution
      - id: cost
        label: $ a year
        type: number
      - id: avoided
        label: Loss avoided, $ a year
        type: number
      - id: owner
        label: Who
  - id: accepted
    label: What we have decided to live with
    hint: A small risk that would cost more to prevent than to suffer.
  - id: rules
    label: Our house rules
    hint: Four to six, one to a line. Each says what to do at a particular moment. Include how to report a slip.
    buildsOn:
      moduleId: how-ai-works
      sectionId: test-it-on-your-business
      fieldId: must-check
rubric:
  - id: multiplied
    criterion: Each expected loss is the frequency multiplied by the cost.
    sectionId: rank-the-risks
  - id: ruin-first
    criterion: You deal first with anything ruinous, harmful to others or required by law.
    sectionId: rank-the-risks
  - id: worth-it
    criterion: Each precaution has an owner, and either avoids more than it costs or guards against one of those.
    sectionId: rank-the-risks
  - id: usable
    criterion: Each rule says what to do at a particular moment, and one covers reporting a slip.
    sectionId: rank-the-risks
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What could go wrong.**

  | Risk | Times a year | $ each time | Expected $ a year |
  | --- | --- | --- | --- |
  | An estimate leaves off a part | 12 | 60 | 720 |
  | Customers' details are exposed through a personal account | 0.2 | 5,000 | 1,000 |
  | A faked call or email diverts a stock payment | 0.02 | 30,000 | 600 |
  | The chat assistant is down for a day | 2 | 10 | 20 |

  **What we deal with first, whatever the sums say.** A diverted stock payment, which could empty the account, and a safety fault left off an estimate, which could hurt someone. The owner will ask the insurer about both by 18 April.

  **Our precautions.**

  | Precaution | $ a year | Loss avoided, $ a year | Who |
  | --- | --- | --- | --- |
  | Ring back before paying a new account | 60 | 540 | Bookkeeper |
  | A shop sign-in and an hour of training for the shop floor | 240 | 800 | Owner |
  | A monthly second look at five estimates, for parts and safety faults | 180 | 360 | Owner |

  **What we have decided to live with.** A day without the chat assistant. We use the old template, which is cheaper than a second subscription.

  **Our house rules.**

  1. Use the shop's accounts for work. Ask the owner before adding any tool.
  2. Take out names and contact details before pasting. Never paste passwords, card numbers or staff records.
  3. Before sending an estimate, match every fault, part and price to the notes.
  4. Before paying a new account, ring a number that we already hold, even if the owner asked.
  5. Tell the owner about a slip at once. Owning up counts in your favour.
