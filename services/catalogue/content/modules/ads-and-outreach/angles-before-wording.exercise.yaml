title: The angles that we will test
estimatedMinutes: 12
brief: |
  Read a few reviews or thank-you notes, and find two different reasons why people bought. If you have none, recall what your last three customers said when they first got in touch. Write a headline for each reason, and decide how you will judge them. If you do not advertise, try them in an email or on your own site.
fields:
  - id: angles
    label: Our two angles
    type: table
    hint: One row for each. They should speak to different people, or to different situations.
    columns:
      - { id: situation, label: The customer's situation }
      - { id: proof, label: What we can prove }
      - { id: headline, label: Headline }
    buildsOn:
      { moduleId: content-and-search, sectionId: start-with-their-questions, fieldId: questions }
  - id: channel
    label: Where they will run, and why
    hint: Search suits things that people already look for. A social feed suits things that they must be shown. Give the area too.
  - id: landing
    label: Where a click leads
    hint: The page, and the one thing to do there. Try it on your phone.
  - id: evidence
    label: Who checks the claims, and against what
    hint: Every price, deadline and picture needs something behind it.
  - id: judge
    label: How and when we will judge them
    hint: The spend on each, the cost of a customer that you will accept, and a date.
    buildsOn: { sectionId: what-you-can-pay, fieldId: most-per-customer }
rubric:
  - id: different
    criterion: Your angles are different reasons to buy, so an outsider would say that they are for different people.
    sectionId: angles-before-wording
  - id: provable
    criterion: Every claim in a headline rests on a fact that you can show.
    sectionId: angles-before-wording
  - id: same-offer
    criterion: The link leads to a page that makes the same offer and works on a phone.
    sectionId: angles-before-wording
  - id: by-customers
    criterion: You will judge each angle by its cost per customer, on a set date.
    sectionId: steer-the-platform
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Our two angles.**

  | The customer's situation | What we can prove | Headline |
  | --- | --- | --- |
  | Rides to work and cannot be without the bike | Booked services left by 9am are ready by 5pm | Bike service from $60: in by 9, ride home at 5 |
  | Has an old bike, and fears an open-ended bill | No work starts until the price is agreed | Bike service from $60: you agree the bill first |

  **Where they will run, and why.** Search adverts within ten miles of the shop, because people already search for bike repairs.

  **Where a click leads.** Our page of service prices, which repeats both promises and has a booking form. The owner has made a test booking on a phone.

  **Who checks the claims, and against what.** The senior mechanic checks the prices against the till, and the 5pm promise against last month's job tickets. It holds only if we have the parts, so the advert says that. The photographs are of our own workshop.

  **How and when we will judge them.** $200 on each from 2 June. On 30 June the owner counts new customers from the job tickets. An angle continues if it brought five or more, which is $40 each at most. So few sales give only a rough reading, so we count again in July.
