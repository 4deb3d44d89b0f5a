title: What we need before we sign
estimatedMinutes: 12
brief: |
  Set your conditions now, before a seller is in the room. Write them for the supplier or developer that you are most likely to pay next. If you already subscribe, use that product, and treat its next renewal as the day you sign.
fields:
  - id: purchase
    label: What we might sign for, and what it must do
    hint: Up to five things, each of which you could test.
    buildsOn:
      sectionId: three-years-of-cost
      fieldId: choice
  - id: test
    label: The test that it must pass
    hint: How many of your own cases will you keep back, who runs them, and what is the pass mark?
  - id: terms
    label: What we need in writing
    hint: 'For a subscription: notice, price rises, use of your information and export. For a build: ownership, accounts, upkeep and handover.'
  - id: payment
    label: How we will pay
    hint: Monthly, yearly or in stages? Divide a yearly price by the monthly one to see how long you must stay to gain.
  - id: exit
    label: What leaving would cost, and what we keep ourselves
    hint: Add up exporting, setting up a replacement, overlap and retraining.
  - id: signer
    label: Who signs, and the date to remember
    hint: When will you decide, and who puts the last day for giving notice in the calendar?
rubric:
  - id: testable
    criterion: Each thing that it must do could be tested.
    sectionId: four-ways-to-get-it
  - id: unseen
    criterion: Your test uses cases of your own that the supplier has not seen, and has a pass mark.
    sectionId: sign-with-a-way-out
  - id: terms
    criterion: Your terms cover how you leave, and what you can take with you.
    sectionId: sign-with-a-way-out
  - id: unproven
    criterion: You do not pay far ahead for something that is unproven.
    sectionId: sign-with-a-way-out
  - id: exit
    criterion: You put a figure on leaving, with time included.
    sectionId: sign-with-a-way-out
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **What we might sign for, and what it must do.** The specialist workshop product, if our volume grows. It must draft from a mechanic's notes, take prices from the till without retyping, and hold every estimate until a mechanic sends it.

  **The test that it must pass.** The supplier gets ten past jobs, with customers' details replaced. The senior mechanic runs 40 others. At least 36 must need no correction, none may drop a safety fault, and the average must be 6 minutes or less.

  **What we need in writing.** A month's notice, no minimum spend and no price rise in the first year. Our material is not used for training. The account is in the shop's name, and we can export every estimate to a spreadsheet.

  **How we will pay.** Monthly, at $120. The yearly price of $1,224 equals 10.2 payments, so we will not consider it until we have used the product for a year.

  **What leaving would cost, and what we keep ourselves.** $600: four hours to export and tidy ($120), six to set up again ($180), a month's overlap ($120) and six hours of retraining ($180). The prompt, price list and 50 test cases stay in our own folder, and we try the export during the trial.

  **Who signs, and the date to remember.** Only the owner signs, and not before the review next March. The bookkeeper enters the notice date in the calendar that day.
