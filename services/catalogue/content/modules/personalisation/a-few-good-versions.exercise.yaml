title: Our customer groups, and what each gets
estimatedMinutes: 12
brief: |
  Choose one message that you send regularly, or would like to, and divide its readers by what they need to know. Estimate the numbers if you must. With only a few dozen customers, one group and a default is plenty.
fields:
  - id: message
    label: The message that we will vary
    hint: What it is, how often it goes and how many people have agreed to receive it.
  - id: groups
    label: Our groups, in order
    type: table
    hint: Up to three groups, then "Everyone else". A person gets the first row that fits, so count them only once.
    columns:
      - { id: group, label: Group }
      - { id: record, label: How we know }
      - { id: people, label: People, type: number }
      - { id: gets, label: What they are told }
  - id: facts
    label: What our records fill in, and what shows if it is missing
    hint: Facts to be copied, such as a name or a date. AI does not need to see them.
  - id: checking
    label: Time to check each issue
    type: number
    unit: minutes
    hint: About ten minutes for each version. If you cannot spare that, merge two groups.
  - id: owner
    label: Who checks it, and when it first goes out
    hint: One person, the awkward records that they will preview, and a date.
rubric:
  - id: by-need
    criterion: Each group is told something substantially different from the others.
    sectionId: a-few-good-versions
  - id: from-records
    criterion: You can identify each group from what customers told you or what you saw, without guessing.
    sectionId: told-seen-guessed
  - id: default
    criterion: Your groups are in order, end with a default and add up to your whole list.
    sectionId: a-few-good-versions
  - id: fallback
    criterion: Every fact that is filled in has something to fall back on.
    sectionId: a-few-good-versions
  - id: checked
    criterion: One person has time to check every version, and will preview some awkward records.
    sectionId: a-few-good-versions
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The message that we will vary.** Our monthly email, which goes to 1,200 subscribers.

  **Our groups, in order.**

  | Group | How we know | People | What they are told |
  | --- | --- | --- | --- |
  | New bike owners | Bought a bike in the last 90 days | 70 | When to bring it in for its first check |
  | Service plan members | On the plan list, and subscribed | 180 | How to book the services that they have paid for |
  | Repair customers | A repair in the past year | 450 | What to look at this season, and what the plan covers |
  | Everyone else | No other row fits | 500 | This month's workshop prices and free slots |

  **What our records fill in, and what shows if it is missing.** The first name, or plain "Hello". For members, the renewal date, or "See your plan for its renewal date".

  **Time to check each issue.** 40 minutes, for four versions.

  **Who checks it, and when it first goes out.** The owner previews it as someone with no first name, a member with a new bike and someone with an open complaint. We confirm that nobody who has unsubscribed is on the list. The first issue goes on 1 July.
