title: What the project should save
estimatedMinutes: 10
brief: |
  Do the sum for your first project, with a calculator beside you. Guess where you must, since the trial will correct you. If the gain is below zero, you have found out cheaply: go back and try your next task.
fields:
  - id: minutes-now
    label: Time for one task today
    type: number
    unit: minutes
    hint: From start to finish.
    buildsOn: { sectionId: follow-the-hours, fieldId: tasks }
  - id: minutes-after
    label: Expected time with AI, including checks and rewrites
    type: number
    unit: minutes
    hint: Add up preparing, drafting and checking. Then add a fifth of today's time, if you expect to redo one draft in five.
  - id: hours-saved
    label: Time freed each month
    type: number
    unit: hours
    hint: Minutes saved on one task × times a month ÷ 60.
  - id: costs
    label: The costs that we have counted
    hint: 'Four figures: an hour of time, software each month, upkeep each month, and setting up. For your own hour, use what you would pay someone else.'
  - id: net-benefit
    label: Monthly gain after running costs
    type: number
    unit: $
    hint: Hours freed × the cost of an hour, less software and upkeep.
  - id: payback
    label: How soon it pays back, and how soon if it disappoints
    hint: Divide the set-up cost by the monthly gain. Then add a few minutes to the checking and do the sum again.
  - id: use
    label: What we will do with the time
    hint: Saved time is not cash until it replaces a cost or goes into paid work. Evenings off count too, but not as profit.
rubric:
  - id: whole-job
    criterion: Your time with AI allows for preparing, checking and rewriting as well as drafting.
    sectionId: put-a-number-on-it
  - id: net
    criterion: Your monthly gain is the value of the hours freed, less both software and upkeep.
    sectionId: put-a-number-on-it
  - id: worse-case
    criterion: You give the payback for a disappointing case as well as the expected one.
    sectionId: put-a-number-on-it
  - id: time-used
    criterion: You say where the freed time will go.
    sectionId: put-a-number-on-it
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Time for one task today.** 12 minutes.

  **Expected time with AI, including checks and rewrites.** 7 minutes: 1 to prepare, 1 to draft, 3 to check and 2 for rewriting one in six.

  **Time freed each month.** 7.5 hours, from 5 minutes on each of 90 estimates.

  **The costs that we have counted.** Time costs $30 an hour. Software is $30 a month, and upkeep is an hour a month, another $30. Setting up takes 11 hours, or $330.

  **Monthly gain after running costs.** $165, which is 7.5 × $30, less $60.

  **How soon it pays back, and how soon if it disappoints.** In 2 months. If checking takes two minutes longer, the gain falls to $75 a month and payback takes 4.4 months. We would still accept that.

  **What we will do with the time.** The mechanics will fit in more repairs in spring, when we now turn some away.
