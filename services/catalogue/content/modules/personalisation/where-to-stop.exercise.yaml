title: What we will not use
estimatedMinutes: 8
brief: |
  Write the honest reason behind each personalised message that you send or plan, then set the limits that no tool may cross. If you personalise nothing yet, use the first message that you would try. You will have a short policy to hand to staff, an agency or a supplier.
fields:
  - id: reasons
    label: The reasons that we are willing to print
    type: table
    hint: One row for each message. Leave out any whose reason you would not read aloud to the customer.
    columns:
      - { id: message, label: Message }
      - { id: because, label: You are seeing this because }
    buildsOn: { sectionId: a-few-good-versions, fieldId: groups }
  - id: never
    label: What we will never use or guess
    hint: Think of what your own records could reveal, such as health, family or money troubles.
  - id: prices
    label: Our rule on prices
    hint: Who pays less, and where can anyone read that?
  - id: limit
    label: The most marketing messages that one person gets in a month
    type: number
    hint: 'Count every system together: email, texts and automatic reminders.'
  - id: control
    label: How customers change or stop it
    hint: What they do, and how soon you act on it.
  - id: owner
    label: Who checks that we keep to this, and when
    hint: Include a look at any groups that software has made by itself, and at the rules where your customers live.
rubric:
  - id: printable
    criterion: Each message has a true reason that you would read aloud to the customer.
    sectionId: where-to-stop
  - id: own-risks
    criterion: You name the sensitive things that your own records could reveal, and keep them out of your targeting.
    sectionId: where-to-stop
  - id: open-prices
    criterion: Any difference in price follows a rule that customers can read.
    sectionId: where-to-stop
  - id: in-charge
    criterion: You set one limit across all your systems, and customers have an easy way to change or stop the messages.
    sectionId: where-to-stop
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **The reasons that we are willing to print.**

  | Message | You are seeing this because |
  | --- | --- |
  | First check | You bought a bike from us in the last three months |
  | Book your service | You are a member of our service plan |
  | Seasonal advice | We repaired your bike in the past year |

  **What we will never use or guess.** We do not guess at health or weight from a saddle or an e-bike, at pregnancy from a child seat, or at money troubles from a declined estimate. Child seats, fitting notes and declined estimates stay out of the email tool.

  **Our rule on prices.** Everyone sees the same prices. The only different terms are those of the service plan, which are on our website.

  **The most marketing messages that one person gets in a month.** 3

  **How customers change or stop it.** Every email has links to change preferences and to unsubscribe. Anyone can also tell us at the counter, and we update the record that day. People who decline tracking can still use the whole web shop.

  **Who checks that we keep to this, and when.** The owner reads the regulator's guidance before the first issue on 1 July, and looks through the email tool's groups every three months.
