title: The prompt for our first project
estimatedMinutes: 12
brief: |
  Write the four parts for your first project, or for any message that you write often. Address them to the assistant, so that together they make a prompt that you can paste in tomorrow. Put whatever changes each time in square brackets. If you can, try it on one past case, with private details removed.
fields:
  - id: job
    label: The job that we give the assistant
    hint: What to make, who reads it and what they should be able to do afterwards.
    buildsOn: { moduleId: choosing-your-first-project, sectionId: five-gates, fieldId: task }
  - id: facts
    label: The facts that it gets each time
    hint: A blank for each thing that changes, then the decisions that you do not want it to make for you.
    buildsOn: { moduleId: choosing-your-first-project, sectionId: five-gates, fieldId: material }
  - id: shape
    label: What the result must look like
    hint: Length, order and format, in terms that you could verify.
  - id: check
    label: What it must do when unsure
    hint: What it must not add, what to do when a fact is missing and where to list its doubts.
  - id: first-try
    label: What we changed after trying it
    hint: What the first draft got wrong, and the line that you added.
    optional: true
  - id: keeper
    label: Where the prompt is kept, and who may change it
    hint: Somewhere other than a chat history, and one person.
    buildsOn: { moduleId: choosing-your-first-project, sectionId: five-gates, fieldId: owner }
rubric:
  - id: result
    criterion: Your job names the reader and what they should be able to do afterwards.
    sectionId: job-facts-shape-check
  - id: decisions
    criterion: Your facts include what you have decided, with a blank for each thing that changes.
    sectionId: job-facts-shape-check
  - id: verifiable
    criterion: Your shape gives a length and an order that two people would judge the same way.
    sectionId: job-facts-shape-check
  - id: gaps
    criterion: You tell the assistant what to do when a fact is missing, and to list its doubts separately.
    sectionId: job-facts-shape-check
  - id: home
    criterion: The prompt has one home and one person who may change it.
    sectionId: prompts-worth-keeping
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The job that we give the assistant.** Turn a mechanic's inspection notes into a repair estimate email. The reader is a customer who knows little about bikes. They should be able to say yes or no to each item without ringing us.

  **The facts that it gets each time.** Inspection notes, with each fault marked "needed for safety" or "can wait": [paste]. Prices and total from the till: [paste]. Expected day: [day]. We start no work until the customer agrees, and we ring first if the cost would rise. We offer no discounts.

  **What the result must look like.** An email of under 150 words. Give the total and the expected day first. Then list the safety work, then what can wait, with one line and one price for each. End by asking which items to go ahead with.

  **What it must do when unsure.** Use only these facts, and copy prices exactly. If a price or day is missing, ask me and do not guess. Below the email, list anything in the notes that you left out or did not understand.

  **What we changed after trying it.** It called a worn chain dangerous, which the mechanic had not said. The notes now mark each fault as "needed for safety" or "can wait".

  **Where the prompt is kept, and who may change it.** In the workshop's shared folder. Only the senior mechanic changes it.
