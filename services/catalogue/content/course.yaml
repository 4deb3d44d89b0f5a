# The course itself. Its status, access and price are set in the back office.
title: AI Business Growth Mastery
description: >-
  A practical course for people who run a business. Learn what AI can do and where it goes wrong,
  put it to work in marketing, sales, support and operations, and measure whether it pays.
sequential: false
extras:
  assessment: true
  tools: true
  calculators: true
  caseStudies: true
  services: true
  onboarding: true

# Modules, questions and results refer to skills and goals by their ids, so never change one.
skills:
  - id: AI Fundamentals
    name: AI Fundamentals
    foundation: true
  - id: Business Applications
    name: Business Applications
  - id: AI Tools
    name: AI Tools
  - id: Implementation
    name: Implementation
  - id: ROI & Metrics
    name: ROI & Metrics

goals:
  - id: more_leads
    label: Find more leads
    description: Reach more of the right people
    phrase: get more leads
  - id: more_conversions
    label: Turn more visitors into buyers
    description: Get more from the traffic you have
    phrase: turn more leads into customers
  - id: keep_customers
    label: Keep customers for longer
    description: See who may leave, and act in time
    phrase: keep your customers
  - id: better_support
    label: Give better support
    description: Answer sooner without losing your voice
    phrase: give better support
  - id: save_time
    label: Save time on routine work
    description: Hand over the jobs that repeat
    phrase: save time
  - id: better_decisions
    label: Make better decisions
    description: Plan from your figures, not from hunches
    phrase: make better decisions
  - id: prove_roi
    label: Prove that AI pays
    description: Measure the return before you spend more
    phrase: prove the return
  - id: lead_adoption
    label: Bring my team along
    description: Set rules and build habits that last
    phrase: lead your team into AI

onboarding:
  subject: AI
  biggestChallenges:
    - I do not know where to start with AI
    - Too few good leads come in
    - Winning a customer costs too much
    - Visitors look, but do not buy
    - Customers buy once and drift away
    - We answer the same questions all day
    - Admin crowds out the real work
    - Writing content takes too long
    - Our data is scattered or messy
    - I cannot tell which spending pays off
    - I worry about privacy and mistakes
    - My team lacks the skills or the will
  specificInterests:
    - Writing good prompts
    - Content and search
    - Ads and outreach
    - Lead scoring
    - Customer support
    - Personalisation
    - Conversion and A/B tests
    - Retention and lifetime value
    - Forecasting
    - Automation and agents
    - Privacy and risk
    - Costs and ROI
  currentTools:
    - ChatGPT
    - Claude
    - Gemini
    - Microsoft Copilot
    - Excel or Sheets
    - Google Analytics
    - HubSpot
    - Salesforce
    - Mailchimp
    - Shopify
    - Canva
    - Zapier or Make

# Results are compared for as long as the questions keep their ids, skills and right answers.
assessment:
  questions:
    - id: '1'
      skill: AI Fundamentals
      question: A chat assistant gives you a precise figure for the size of your market, and names a report as its source. How far can you rely on it?
      options:
        - Fully, since it gives a source only when it has read one
        - Fully, if it gives the same figure when you ask it a second time
        - Not until you have found the figure in that report
        - Only if it says that it is sure of it
      correctAnswer: 2
    - id: '2'
      skill: AI Fundamentals
      question: A model learned to predict cancellations from three years of your shop customers. You now begin to sell to hospitals. What should you expect?
      options:
        - It may do badly, as it has seen no such customers
        - It will do as well, as three years is plenty of data
        - It will do better, as larger customers are easier to predict
        - It will warn you whenever a customer is new to it
      correctAnswer: 0
    - id: '3'
      skill: Business Applications
      question: Which of these is the best first job for AI in a small firm?
      options:
        - Setting the yearly strategy, where the most money is at stake
        - Approving refunds by itself, which frees the most staff time
        - Writing the one large tender that comes up each spring
        - Drafting replies to daily enquiries, for staff to check
      correctAnswer: 3
    - id: '4'
      skill: Business Applications
      question: Your new support chatbot closes 70% of chats with no person involved. What would best show that customers are being helped?
      options:
        - The share of chats that it closes goes on rising
        - Few of them come back about the same problem
        - Its chats are shorter than those of your staff
        - Fewer people find the button to talk to a person
      correctAnswer: 1
    - id: '5'
      skill: AI Tools
      question: An assistant's drafts of your product descriptions are bland, and sometimes wrong. What will help most?
      options:
        - Telling it that it is a world-class copywriter
        - Giving it the product's facts and two of your best descriptions
        - Asking for a longer draft, and cutting it down
        - Telling it firmly that it must not make anything up, and why that matters
      correctAnswer: 1
    - id: '6'
      skill: AI Tools
      question: Each order from your web form has to be copied, field for field, into your accounts package. What suits this job best?
      options:
        - An AI agent that decides how to treat each order
        - A chat assistant into which someone pastes each order
        - A model that is trained on your past orders
        - A fixed automation, with no AI in it
      correctAnswer: 3
    - id: '7'
      skill: Implementation
      question: You are about to try an AI tool for four weeks. What must you do before it begins?
      options:
        - Measure the task as it is done now, and agree what counts as success
        - Train all of your staff, so that everyone starts on the same day and level
        - Sign for a year, to get the lowest price
        - Connect it to every system that it might need
      correctAnswer: 0
    - id: '8'
      skill: Implementation
      question: You find that staff paste customers' e-mails into free chat assistants. What is the soundest response?
      options:
        - Ban all AI tools until the law on them is settled
        - Allow it, as long as they delete each chat afterwards
        - Provide a vetted tool, with rules on what may go in
        - Allow it, if they tell the assistant to keep it confidential
      correctAnswer: 2
    - id: '9'
      skill: ROI & Metrics
      question: A tool costs $200 a month. It saves 20 hours a month, but checking its work takes 5. An hour is worth $40 to you. What is the return on the $200?
      options:
        - 100%
        - 200%
        - 300%
        - 400%
      correctAnswer: 1
    - id: '10'
      skill: ROI & Metrics
      question: Sales rose by 15% in the month after you began to send AI-written offers. What would best show that the offers caused it?
      options:
        - Sales stay at the new level for a second month
        - More people opened these offers than the ones before
        - A random group that did not get them bought less
        - The tool's own report credits it with those sales
      correctAnswer: 2
  recommendations:
    beginner:
      - Start with how these systems work and fail, before you compare any tools.
      - Try an assistant on ten questions to which you know the answer, and count its mistakes.
      - Study a little each day, and come back to this assessment after four modules.
    beginnerPlus:
      - Work through the first modules of your path, which cover your weakest categories.
      - Pick one frequent task that is easy to check, and time it for a week as it is done now.
      - Do the daily review, so that what you have learned stays with you.
    intermediate:
      - 'Close the gaps in your lowest categories first: your path begins with them.'
      - Run one four-week trial, with a baseline and a rule for stopping.
      - Record its cost and its result under Analytics, so that you can see whether it paid.
    advanced:
      - Go straight to the modules that match your goals, and use the quizzes to find gaps.
      - Test your best project against a comparison group before you spend more on it.
      - Write down your rules for data and for checking, and teach them to your team.
