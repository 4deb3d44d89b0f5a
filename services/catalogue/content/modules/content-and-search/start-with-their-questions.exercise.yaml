title: What our buyers ask
estimatedMinutes: 10
brief: |
  Scroll through your recent enquiries, or think back over last month's calls, and note what people ask before they buy. If you are too new to have any, use the reviews of similar businesses. Choose one question and answer it in brief. That gives you the opening of your next page, and a reply that you can send today.
fields:
  - id: questions
    label: The questions that we hear most
    type: table
    hint: Three to five, in the customer's words. Estimate the counts. Under "Who asks", say how near they are to buying.
    columns:
      - { id: question, label: Question }
      - { id: times, label: Times a month, type: number }
      - { id: who, label: Who asks }
      - { id: add, label: What we can add }
  - id: first
    label: The question that we will answer first, and why
    hint: Would the asker buy from you? Does the answer affect their decision? Can you speak from experience?
  - id: short-answer
    label: Our short answer
    hint: Two or three sentences, as you would say them. If it depends, say on what, and give a range.
  - id: proof
    label: What we can show, and who will gather it
    hint: A real job, figure or photograph that a competitor could not copy. Say who will find it and by when.
rubric:
  - id: their-words
    criterion: Your questions are in the words that customers use, with a rough count for each.
    sectionId: start-with-their-questions
  - id: near-purchase
    criterion: Your first question comes from people who might buy from you, and its answer affects their decision.
    sectionId: start-with-their-questions
  - id: answers-it
    criterion: Your short answer gives a figure, a range or a plain yes or no in its first two sentences.
    sectionId: let-it-interview-you
  - id: only-yours
    criterion: You name evidence from your own work, and who will gather it by when.
    sectionId: let-it-interview-you
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The questions that we hear most.**

  | Question | Times a month | Who asks | What we can add |
  | --- | --- | --- | --- |
  | How do I fix a puncture? | 25 | People doing it themselves | Little that is new |
  | How much is a service? | 20 | People about to book | Three real bills, itemised |
  | Is my old bike worth fixing? | 12 | People choosing between a repair and a new bike | Two that we saved, and one that we advised against |
  | Do you work on e-bikes bought online? | 8 | People ready to book | What we can and cannot repair |

  **The question that we will answer first, and why.** "How much is a service?" The people who ask live nearby and are about to book, the price decides it, and we have real bills to show. Punctures come up more often, but bring little work.

  **Our short answer.** A basic service is $60, and most bills come to about $95 with parts. A bike that needs a new chain and gears can reach $190. We look it over first, and start nothing until you agree the price.

  **What we can show, and who will gather it.** Last month's bills for $60, $95 and $190, with the names removed, and a photograph of a worn chain beside a new one. The senior mechanic will gather them by 7 April.
