questions:
  - id: answer-the-response
    type: matching
    after: A follow-up should bring something new
    question: You sent a first sales email to four businesses ten days ago. Match each response to your next step.
    options:
      - '"What would it cost?"'
      - '"Ask us after the summer"'
      - '"We are fine, thanks"'
      - No reply
    matches:
      - Reply yourself that day
      - Note the date and wait
      - Add to the do-not-contact list
      - Follow up with something new
    explanation: A polite refusal is still a no, and a date is an instruction to stay silent until then. Only silence calls for a follow-up, and then once or twice at most.
