title: How we score an enquiry
estimatedMinutes: 12
brief: |
  Choose three signals that you can see when an enquiry arrives, and give each some points. With no records to hand, think of your last five wins and five losses, set the points by judgement and call them guesses. If you can serve every enquiry promptly, say so: the signals still show which customers to look for.
fields:
  - id: scarce-step
    label: The selling time that we have to share out
    hint: Enquiries a month, the costly step that not all of them can have, and how many of those you can manage.
  - id: win
    label: What counts as a win
    hint: An event and a time limit.
  - id: rule-out
    label: Enquiries that we decline before scoring
    hint: Work that you cannot do, and what those people are told.
    optional: true
  - id: signals
    label: Our signals and their points
    type: table
    hint: Three to five. With records, take the gap between the win rates with and without the signal, and divide it by five. Otherwise write "guess" and your reason.
    columns:
      - { id: signal, label: Signal }
      - { id: evidence, label: Evidence }
      - { id: points, label: Points, type: number }
  - id: bands
    label: Our bands
    hint: The scores for A, B and C. Set the top band to hold about as many leads as you have time for.
  - id: test
    label: How we will test the score
    hint: Who records new enquiries, and when will you compare the win rates of the bands?
rubric:
  - id: on-arrival
    criterion: Every signal is something that you can know when the enquiry arrives.
    sectionId: points-from-your-records
  - id: evidence
    criterion: Each signal compares leads that had it with leads that did not, or is marked as a guess.
    sectionId: points-from-your-records
  - id: distinct
    criterion: You have three to five signals, and no two say the same thing.
    sectionId: points-from-your-records
  - id: capacity
    criterion: Your top band holds no more leads than you have time for.
    sectionId: who-gets-the-next-hour
  - id: unseen
    criterion: You set a date to test the score on leads that played no part in making it.
    sectionId: test-on-unseen-leads
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The selling time that we have to share out.** About 60 people a month enquire about a new bike. We have time for 20 hour-long fittings with a test ride.

  **What counts as a win.** A deposit paid within 30 days of the enquiry.

  **Enquiries that we decline before scoring.** Makes that we do not sell, and bikes to be sent by post. We say so that day, and suggest where to try.

  **Our signals and their points.**

  | Signal | Evidence | Points |
  | --- | --- | --- |
  | Wants the bike within a month | Won 18 of 40 (45%), against 12 of 80 (15%) | 6 |
  | Already uses our workshop | Won 12 of 30 (40%), against 18 of 90 (20%) | 4 |
  | Names a model or a budget | Won 18 of 60 (30%), against 12 of 60 (20%) | 2 |

  **Our bands.** A is 8 or more out of 12, which is about 15 enquiries a month. B is 4 to 7, and C is 3 or less.

  **How we will test the score.** The shop-floor staff score every enquiry in June and July, and treat them all as usual. On 1 September the owner compares the bands. We use the score only if A wins clearly more often than C.
