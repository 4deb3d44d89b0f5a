title: Where our hours go
estimatedMinutes: 10
brief: |
  List the jobs that come round again and again, and work out the hours that each takes. Last week's sent messages and calendar will jog your memory, and a guess will do for now. You will choose your first project from this list.
fields:
  - id: tasks
    label: Our recurring tasks
    type: table
    hint: Three to five rows to begin with, each a task that you could time. Hours are times × minutes ÷ 60, so 40 quotes at 30 minutes make 20.
    columns:
      - { id: task, label: Task }
      - { id: times, label: Times a month, type: number }
      - { id: minutes, label: Minutes each, type: number }
      - { id: hours, label: Hours a month, type: number }
  - id: waits
    label: Where customers wait for us
    hint: What do they wait for or chase, and for how long?
  - id: stop
    label: Work that we will simply stop
    hint: Is there anything that nobody would miss?
    optional: true
  - id: confirm
    label: How we will confirm these figures
    hint: Say which are guesses, who will time them and by what date.
rubric:
  - id: timeable
    criterion: Each row is a task with a start and a finished result, and none is a whole area such as "marketing".
    sectionId: follow-the-hours
  - id: adds-up
    criterion: The hours in each row equal the times a month multiplied by the minutes, divided by 60.
    sectionId: follow-the-hours
  - id: delay
    criterion: You say how long customers wait for something, or that they do not wait.
    sectionId: follow-the-hours
  - id: confirmed
    criterion: You name who will check the guesses, and by what date.
    sectionId: follow-the-hours
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Our recurring tasks.**

  | Task | Times a month | Minutes each | Hours a month |
  | --- | --- | --- | --- |
  | Turn inspection notes into a repair estimate | 90 | 12 | 18 |
  | Answer a routine email or message | 200 | 3 | 10 |
  | Write up the weekly stock order | 4 | 90 | 6 |
  | Write a web shop listing | 12 | 20 | 4 |
  | Remind a member to renew the service plan | 18 | 10 | 3 |

  **Where customers wait for us.** Estimates are written after closing, so a customer waits about a day to hear. The bike takes up a hook until they reply.

  **Work that we will simply stop.** The printed weekly sales sheet, which repeats the till's own report. That saves two hours a month.

  **How we will confirm these figures.** The counts come from the till and the inbox. The minutes are guesses, so whoever does each task will note start and finish times for a week. The owner corrects this list on 10 February.
