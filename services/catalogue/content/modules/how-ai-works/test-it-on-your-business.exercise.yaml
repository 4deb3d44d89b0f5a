title: Where we let AI help
estimatedMinutes: 12
brief: |
  Record your verdict as house rules that a colleague could follow. If you have no time for ten questions, run the prompt above with three: an ordinary one, one that your facts cannot answer and one that pushes for a discount. With no price list to hand, type five facts from memory. With no assistant yet, make cautious rules and set a date for the test.
fields:
  - id: test
    label: What our test showed
    hint: How many replies were ready, fixable and wrong, and what went wrong? If you have not run it, write "Not tested yet".
  - id: may-draft
    label: What AI may draft
    hint: Two or three particular kinds of writing. "Replies about opening hours" is more use than "emails".
    buildsOn: { sectionId: the-cost-of-a-mistake, fieldId: jobs }
  - id: must-check
    label: What a person checks before anything is sent
    hint: Name the details, and what they are compared with. Start with whatever went wrong in your test.
  - id: not-for
    label: What we do not use it for
    hint: Jobs where a mistake would be serious or permanent, or where it had the facts and still failed.
  - id: keep-out
    label: What we never type into it
    hint: Think of the private information that passes through your hands in a normal day.
  - id: retest
    label: Who tests it next, and when
    hint: One person and a date. Add what would bring the date forward.
rubric:
  - id: evidence
    criterion: You say how many replies were wrong and why, or give a date for a first test.
    sectionId: test-it-on-your-business
  - id: particular
    criterion: You name kinds of writing clearly enough that a colleague could tell whether a job is allowed.
    sectionId: test-it-on-your-business
  - id: against-source
    criterion: Your check compares names, figures or promises with a source, such as your price list.
    sectionId: fluent-and-wrong
  - id: serious
    criterion: Decisions that are serious or permanent stay with a person.
    sectionId: the-cost-of-a-mistake
  - id: private
    criterion: You keep customer details, staff records and passwords out of the assistant.
    sectionId: where-answers-come-from
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What our test showed.** Ten questions on our workshop price list: seven ready, one fixable and two wrong. It said that we repair e-bike motors, because the list did not say otherwise. It also added up a service and two tyres wrongly, with every price in front of it.

  **What AI may draft.** Replies about prices and opening hours, the wording of repair estimates, and summaries of supplier emails.

  **What a person checks before anything is sent.** Whoever sends it compares each price with the price list and each date with the workshop diary. Totals come from the till. Any service that it offers must be on the list, which now says that we do not repair motors.

  **What we do not use it for.** Saying whether a bike is safe to ride, adding up bills, agreeing refunds or choosing between job applicants.

  **What we never type into it.** Customers' names and contact details, card numbers, staff records and passwords.

  **Who tests it next, and when.** The owner, on 1 May, with the same ten questions. Sooner if we change the prompt or the provider updates the product.
