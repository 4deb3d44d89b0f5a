title: The step that we automate, and its check
estimatedMinutes: 12
brief: |
  Specify one step so that you, or anyone you hire, could build it safely. List what the model fills in, and a test that ordinary software could run on each answer. If your process needs no model, do the same for the details that a form or rule supplies.
fields:
  - id: step
    label: What starts it, and what it produces
    hint: One sentence for what arrives, what is read and where the result goes.
    buildsOn:
      sectionId: follow-one-order
      fieldId: untidy
  - id: checks
    label: What is read, and how each detail is checked
    type: table
    hint: Three to five rows. Use sums and look-ups, with at least one against your own records. Write "A person" where no rule could tell.
    columns:
      - id: detail
        label: Detail
      - id: check
        label: Check
      - id: cost
        label: If a wrong one gets through
  - id: automatic
    label: What it may do by itself
    hint: Only things that are cheap to put right.
  - id: approval
    label: What always needs a person
    hint: Think of payments, promises, bank details and the exceptions that you listed.
    buildsOn:
      sectionId: follow-one-order
      fieldId: exceptions
  - id: failures
    label: Where a failed check goes
    hint: One person, a deputy if you have one, and a time limit. What do they see?
  - id: start
    label: How we will try it before relying on it
    hint: A date, and a number of real cases to compare with the work done by hand.
rubric:
  - id: narrow
    criterion: The model only fills in fixed details, and a rule or a person decides what happens next.
    sectionId: one-step-for-the-model
  - id: checked
    criterion: Every detail has a check or stays with a person, and at least one check uses your own records.
    sectionId: check-before-it-counts
  - id: authority
    criterion: Nothing that pays, or changes bank details, happens without a person.
    sectionId: check-before-it-counts
  - id: owner
    criterion: A failed check goes to a named person, with a time limit.
    sectionId: the-exceptions-pile
  - id: shadow
    criterion: You give a date and a number of cases for a trial that changes nothing.
    sectionId: ready-for-a-bad-day
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What starts it, and what it produces.** When a supplier's confirmation reaches the parts inbox, a model copies out four details and a rule adds them to the repair job.

  **What is read, and how each detail is checked.**

  | Detail | Check | If a wrong one gets through |
  | --- | --- | --- |
  | Our job number | Matches an open job that has no confirmation yet | The wrong customer is told |
  | Part number | Same as the job card | A part that does not fit, about $30 |
  | Price | No higher than the job card | We lose the difference |
  | Delivery date | Within the next 14 days | A wasted workshop slot, about $30 |

  **What it may do by itself.** Attach the email to the job, enter the price and date, and draft the text to the customer.

  **What always needs a person.** Sending the text, accepting a substitute or a higher price, and any split delivery. It cannot pay anyone. New bank details are confirmed by ringing a number that we already hold.

  **Where a failed check goes.** To one list, showing the email and the check that failed. It is never retried. The senior sales assistant clears the list by 3 pm each day, and the senior mechanic deputises.

  **How we will try it before relying on it.** From 15 October it runs for a month beside the typing, changing nothing. The senior sales assistant compares all 80 or so cases with the emails. After that, a person releases each one until we have seen 150 in a row without an error getting past the checks.
