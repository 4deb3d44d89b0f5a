title: The trial and its target
estimatedMinutes: 10
brief: |
  Decide now what result would make you keep the project, and what would make you stop. If you have not timed the old way, enter your estimate and correct it after ten ordinary cases. You can then track the measure against its target.
fields:
  - id: measure
    label: What we will measure
    hint: A few words for one figure that you can count, such as "Average minutes per quote". Failed drafts count too.
  - id: today
    label: Today's figure
    type: number
    hint: If you are measuring minutes, use the time that the task takes now.
    buildsOn: { sectionId: put-a-number-on-it, fieldId: minutes-now }
  - id: target
    label: Our target
    type: number
    hint: What you expect by the end of the trial, in the same unit.
    buildsOn: { sectionId: put-a-number-on-it, fieldId: minutes-after }
  - id: guardrail
    label: What must not get worse
    hint: One limit on quality, with a number, and any mistake that would halt the trial at once.
  - id: decision
    label: When we keep it, and when we stop
    hint: Give the figure at which you keep it, the figure at which you stop, and what happens in between. Your disappointing case is a good line for keeping it.
    buildsOn: { sectionId: put-a-number-on-it, fieldId: payback }
  - id: dates
    label: The dates, and who keeps the log
    hint: When you time the old way, when the trial starts and when you decide. Allow four weeks, or longer for a task that is rare.
    buildsOn: { sectionId: five-gates, fieldId: owner }
rubric:
  - id: countable
    criterion: Your measure is one figure that two people would count the same way.
    sectionId: a-trial-that-can-fail
  - id: baseline
    criterion: Today's figure and the target are in the same unit, and you have timed the old way or set a date to do so.
    sectionId: a-trial-that-can-fail
  - id: guardrail
    criterion: Your limit on quality has a number, so you would know if it had been broken.
    sectionId: a-trial-that-can-fail
  - id: can-fail
    criterion: Every possible result leads to one decision, and one of those decisions is to stop.
    sectionId: a-trial-that-can-fail
  - id: dated
    criterion: You give a start date, a decision date and the person who keeps the log.
    sectionId: the-one-page-brief
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What we will measure.** Average minutes per repair estimate, rewrites included

  **Today's figure.** 12

  **Our target.** 7

  **What must not get worse.** No more than 3 estimates in 90 need correcting after they are sent, the same as last month. A safety fault left off an estimate halts the trial that day.

  **When we keep it, and when we stop.** Keep it at 9 minutes or less, if quality has held. Stop at 10 or more, or if quality slips, and go back to the old template. In between, change one thing and allow two more weeks, once only.

  **The dates, and who keeps the log.** We time ten estimates the old way from 17 February, and rehearse on past jobs the week after. The trial starts on 3 March and we decide on 31 March. The senior mechanic logs every estimate.
target: { nameFieldId: measure, baselineFieldId: today, targetFieldId: target }
