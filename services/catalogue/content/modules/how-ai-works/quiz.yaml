passingScore: 70
timeLimit: 15
questions:
  - id: reminder-needs-a-rule
    sectionId: rules-predictions-drafts
    question: A dental practice wants every patient to get the same reminder 48 hours before an appointment. Which approach suits the job best?
    options:
      - A model trained to predict who will forget
      - A chat assistant that reads the diary each day
      - A fixed rule in the booking system
      - A generative tool that writes each message afresh
    correctAnswer: 2
    explanation: The practice can say exactly what should happen and when, so a rule will do it cheaply and consistently. Prediction and generation add ways to go wrong without adding anything the practice asked for.
  - id: forecast-meets-change
    sectionId: rules-predictions-drafts
    question: A café's sales forecast, trained on its till records, has been dependable for a year. The large office next door closes on Friday. How should the owner treat next week's forecast?
    options:
      - Adjust it by hand, as the records describe trade with the office open
      - Follow it, as a full year of good results has shown that the model is sound
      - Run it several times and order to the average
      - Retrain it on the same records before ordering
    correctAnswer: 0
    explanation: A predictive model assumes that the future resembles its records. Nothing in those records shows the closure, so neither rerunning nor retraining on them will help. The owner knows something that the model does not.
  - id: invented-returns-period
    sectionId: where-answers-come-from
    question: An assistant's draft tells a customer that they have 30 days to return an item. Your limit is 14. What is most likely to prevent this in future conversations?
    options:
      - Correct it firmly now, so that the model learns your policy
      - Tell it to be accurate and never to make things up
      - Move to a newer model that has been trained on much more text
      - Supply your returns policy with each request
    correctAnswer: 3
    explanation: The assistant filled a gap with a typical policy. Putting yours in its context closes that gap. A correction does not retrain the model, and neither a demand for accuracy nor a newer model gives it the missing fact.
  - id: check-the-regulation
    sectionId: fluent-and-wrong
    question: An assistant says that your business is exempt from a licence, and gives a regulation number and a link. What should you do before relying on it?
    options:
      - Ask again in a fresh conversation and see whether the answers match
      - Find the exemption in the current official text and read its conditions
      - Check that the link opens a real government website
      - Ask it how confident it is, and go ahead only if it is certain
    correctAnswer: 1
    explanation: The claim could be invented, out of date or missing a condition. Only the source settles that. A real link may not support the claim, and an assistant can repeat the same mistake with complete confidence.
  - id: strangers-and-refunds
    sectionId: fluent-and-wrong
    question: A tool reads incoming customer emails and can issue refunds. Which safeguard best protects you from an email written to trick it?
    options:
      - A line in the prompt telling it to ignore orders in emails
      - A written explanation from the tool for every refund it pays
      - A weekly review of a sample of refunds
      - A person's approval before any refund is paid
    correctAnswer: 3
    explanation: Text from a stranger can be mistaken for an instruction, and no wording in your prompt reliably stops that. Approval limits what a fooled tool can do. Explanations and samples arrive after the money has gone.
  - id: accuracy-on-rare-events
    sectionId: the-cost-of-a-mistake
    question: About 1 in 100 of your invoices contains an error. A seller says that its error-spotting tool is 97% accurate. What can you conclude?
    options:
      - It will catch about 97 of every 100 faulty invoices
      - About 97 of every 100 invoices that it flags will be faulty
      - Very little, until you see its misses and false alarms
      - It is useless, since passing every invoice scores 99%
    correctAnswer: 2
    explanation: Overall accuracy does not tell you how many errors are caught or how many flags are right. The tool might catch every costly error at the price of a few false alarms, or catch none. You need both counts, and the cost of each.
  - id: where-checking-goes
    sectionId: the-cost-of-a-mistake
    question: A caterer uses AI for four jobs and has little time for checking. Which job most needs a knowledgeable person to verify every answer?
    options:
      - Answering customers' allergen questions, where it is seldom wrong
      - Filing supplier emails, where it is wrong several times a day
      - Suggesting names for dishes, where most ideas are poor
      - Summarising team meetings, where it often drops a point
    correctAnswer: 0
    explanation: Checking should follow the cost of a mistake and whether it can be undone, as well as how often it happens. One wrong allergen answer could cause lasting harm. The other errors are more frequent but cheap to put right.
  - id: after-a-clean-test
    sectionId: test-it-on-your-business
    question: An assistant correctly answers ten questions, all covered directly by your price list. What is the most useful next step?
    options:
      - Let it answer price questions unsupervised
      - Try questions that the list cannot answer
      - Repeat those ten to confirm the score
      - Ask it to list the topics it would get wrong
    correctAnswer: 1
    explanation: You have tested only the easy cases. Customers will also ask about things the list leaves out, which is where an assistant is most likely to invent. Repeating the same questions tests consistency but leaves that weakness unexplored.
