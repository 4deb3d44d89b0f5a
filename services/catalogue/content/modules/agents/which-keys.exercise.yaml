title: What an agent may and may not do
estimatedMinutes: 12
brief: |
  Take the job that you chose at the start of this module, and decide which keys an agent would get. You need no product for this. If no job of yours needs an agent yet, write the limits for one that is connected to your email, since you are likely to be offered that.
fields:
  - id: job
    label: The job that an agent would do
    hint: A question that takes a long time to answer and a short time to confirm. How often does it come up?
  - id: permissions
    label: Its permissions
    type: table
    hint: Four to six rows, including things that it may never do. Permission is allowed, after approval or none. It should be enforced by a setting, since a prompt is only a request.
    columns:
      - id: action
        label: Action
      - id: permission
        label: Permission
      - id: enforced
        label: Enforced by
    buildsOn:
      moduleId: how-ai-works
      sectionId: test-it-on-your-business
      fieldId: not-for
  - id: kept-apart
    label: How we stop it being tricked into a leak
    hint: "It should not be able to do all three: read outsiders' words, see private information and send things out. Which have you removed or narrowed?"
  - id: limits
    label: Its account, and its ceilings
    hint: Whose name is the account in? Give a limit for each run or action, and another for the day.
  - id: approver
    label: Who approves its actions, and what they see
    hint: The exact action beside the original record. What happens if nobody answers?
  - id: worst-case
    label: The worst that a stranger could do with its account
    hint: Imagine that they had it for an hour. If you could not live with the answer, take away a key above.
rubric:
  - id: suits
    criterion: The job has an answer that a person can confirm in a few minutes.
    sectionId: who-chooses-the-next-step
  - id: enforced
    criterion: Every limit that matters is enforced by a setting or a missing tool, and none by the prompt alone.
    sectionId: which-keys
  - id: three
    criterion: You remove one of the three abilities, or narrow each and have a person approve what leaves.
    sectionId: which-keys
  - id: ceilings
    criterion: The agent has an account of its own, with a ceiling for each action or run and for the day.
    sectionId: which-keys
  - id: approval
    criterion: A named person sees the exact action before anything is spent, promised, published or destroyed.
    sectionId: which-keys
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The job that an agent would do.** Working out whether a failed part is under warranty, and gathering the evidence for a claim. There are about ten a month. Each takes 40 minutes of hunting and five to confirm.

  **Its permissions.**

  | Action | Permission | Enforced by |
  | --- | --- | --- |
  | Read the sale and repair history | Allowed, for one bike | We copy it to a case folder, without contact details |
  | Read makers' terms and emails | Allowed | Read-only access to the warranty folder |
  | Submit a claim | After approval | Its account can save drafts only |
  | Open websites or send email | None | No such tool connected |
  | Order, refund or delete | None | No account on the till |

  **How we stop it being tricked into a leak.** It reads makers' emails and sees one bike's history, so it gets no way to send anything out. That includes opening links.

  **Its account, and its ceilings.** It has its own account in the shop's name. It can buy nothing. The software stops it at $1 of usage for a run, and at $5 for a day.

  **Who approves its actions, and what they see.** The senior mechanic sees the claim as it will be sent, beside the receipt and the warranty clause. If nobody approves it, nothing goes.

  **The worst that a stranger could do with its account.** Read the open warranty cases and makers' emails, leave false drafts and waste $5. We can live with that.
