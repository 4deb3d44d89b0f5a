title: Our first project
estimatedMinutes: 10
brief: |
  Take your tasks through the five gates, largest first, and choose one that passes them all. If none does, narrow one until AI only drafts and a person decides. Describe it so that a partner could see what will change and who answers for it.
fields:
  - id: task
    label: The task that AI will help with
    hint: 'One sentence: what goes in, what comes out and how many times a month.'
    buildsOn: { sectionId: follow-the-hours, fieldId: tasks }
  - id: material
    label: What it will work from
    hint: What you would hand to a capable stranger, and the private details that you will take out first.
  - id: left-out
    label: What stays with a person
    hint: The steps where a mistake would be costly, such as setting a price or pressing send.
  - id: check
    label: How a mistake gets caught
    hint: Who compares the result with what, and how long does that take?
    buildsOn: { moduleId: how-ai-works, sectionId: test-it-on-your-business, fieldId: must-check }
  - id: owner
    label: Who owns the project
    hint: One person, ideally whoever does the task now, and the time that they get for it. If that is you, give your name.
  - id: ruled-out
    label: What we ruled out, and why
    type: table
    hint: One or two tasks and the gate that stopped each, so that nobody has to argue it again.
    columns:
      - { id: task, label: Task }
      - { id: reason, label: Why not first }
    optional: true
rubric:
  - id: needs-ai
    criterion: Your task works on material that varies, so a template or fixed rule could not do it.
    sectionId: five-gates
  - id: often
    criterion: It comes up about twenty times a month or more, or you say that the trial will run for longer.
    sectionId: five-gates
  - id: material
    criterion: You already have the material, and say which private details stay out.
    sectionId: five-gates
  - id: caught
    criterion: A person can check the result faster than they could make it, before a customer sees it.
    sectionId: five-gates
  - id: one-owner
    criterion: One person owns the project, with time set aside.
    sectionId: the-one-page-brief
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The task that AI will help with.** Turning a mechanic's inspection notes into the repair estimate that we email to the customer, about 90 times a month.

  **What it will work from.** The inspection notes, which differ for every bike, and the prices from the till. We leave out the customer's name and contact details.

  **What stays with a person.** Inspecting the bike, deciding what is unsafe, setting the price and sending the email.

  **How a mistake gets caught.** The mechanic who inspected the bike compares each fault, part and price with the notes before sending. That takes about 3 minutes, against 12 to write it.

  **Who owns the project.** The senior mechanic, with an hour set aside each Friday.

  **What we ruled out, and why.**

  | Task | Why not first |
  | --- | --- |
  | Renewal reminders | A fixed rule in the till can send them |
  | The stock order | Only four a month, and a mistake ties up cash |
  | Routine messages | Checking a draft takes nearly as long as replying |
