# The /pricing page. docs/business/settings.md lists the names in braces that a feature can have.
sample: true
headline: One price for the whole course
introduction: Pay once, and learn at your own pace.
eyebrow: The complete course

features:
  - text: '{modules} in plain words: about {duration}, with the exercises'
  - text: '{materials} for your own business'
  - text: A path built from your goals and a skill assessment
  - text: Quizzes, daily review, XP and weekly quests to keep you going
  - text: Tracking of your real returns, with a results report to print
  - text: A certificate that anyone can verify
  - text: Lifetime access, with every update to the course
  - text: '{guaranteeDays}-day money-back guarantee'
    shown: with-guarantee
  - text: A numbered receipt for your accounts
    shown: without-guarantee
