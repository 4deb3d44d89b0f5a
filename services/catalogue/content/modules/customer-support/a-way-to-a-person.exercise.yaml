title: When a person takes over
estimatedMinutes: 10
brief: |
  Decide which messages must reach a person, and how quickly. The rules serve for a shared inbox or an automatic reply as well as for a chatbot. If you work alone, the person is you, so promise only times that you can keep on a busy day.
fields:
  - id: triggers
    label: What always goes to a person
    type: table
    hint: Four or five rows. Include the worst thing that could happen in your trade, a request for a person, and a question with no answer on the sheet.
    columns:
      - { id: trigger, label: What happens }
      - { id: who, label: Who takes over }
      - { id: when, label: How soon }
    buildsOn: { sectionId: the-answer-sheet, fieldId: entries }
  - id: introduction
    label: How an automated reply introduces itself
    hint: Say that it is automated, what it can help with and how to reach a person.
  - id: out-of-hours
    label: What customers are told when we are closed
    hint: What happens next, by when, and what to do if it cannot wait.
  - id: queue
    label: Where handovers go, and who covers absences
    hint: One place that somebody really looks at, with the whole conversation attached.
  - id: authority
    label: What the person taking over may settle
    hint: A sum or a remedy that needs nobody's approval.
    optional: true
rubric:
  - id: covers-danger
    criterion: Your table covers the most serious case in your trade, a request for a person and a question that the sheet cannot answer.
    sectionId: a-way-to-a-person
  - id: named
    criterion: Each row has a person and a time that you could keep on a busy day.
    sectionId: a-way-to-a-person
  - id: disclosed
    criterion: Your introduction says that the reply is automated, and gives a way out that does not depend on the AI.
    sectionId: a-way-to-a-person
  - id: true-wait
    criterion: Your out-of-hours message says when someone will reply, and what to do if it cannot wait.
    sectionId: a-way-to-a-person
  - id: covered
    criterion: Handovers go to one place that a named person watches, and you say what happens when they are away.
    sectionId: a-way-to-a-person
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What always goes to a person.**

  | What happens | Who takes over | How soon |
  | --- | --- | --- |
  | An injury, or a fault in brakes or steering | The senior mechanic, after a fixed "Do not ride it" message | At once when open, otherwise by 9.30am on opening |
  | A disputed bill, legal threat or request about personal data | The owner | One working day |
  | The customer asks for a person | Whoever is on the counter | Two working hours |
  | The sheet has no answer, or two replies have not helped | Whoever is on the counter | Two working hours |

  **How an automated reply introduces itself.**

  > I'm the shop's AI assistant. I can answer questions about repairs, prices and the service plan. To reach the team, tap "Contact a person" or ring the number above.

  **What customers are told when we are closed.**

  > I have passed this to the team. We open Tuesday to Saturday at 8.30am, and someone will reply by 10.30am on our next opening day. If you have any doubt about the brakes or steering, do not ride the bike. If someone is badly hurt, ring the emergency services.

  **Where handovers go, and who covers absences.** To the shop's inbox, with the conversation attached. The senior sales assistant looks at opening time and every hour after that. The owner covers days off, and the second mechanic covers safety messages.

  **What the person taking over may settle.** Anyone may redo a repair free, or refund up to $50. Larger sums go to the owner.
