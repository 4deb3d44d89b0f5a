title: The AI tools that we use
estimatedMinutes: 8
brief: |
  List every AI tool that receives the business's information, paid for or not. Begin with what you know, your card statement and your own phone, and add the rest when you have asked around. If you use none yet, list the one that you plan to try.
fields:
  - id: tools
    label: Our tools, and what goes into each
    type: table
    hint: Remember note-takers, browser add-ons and AI features inside other software. Write "Unknown" where you must.
    columns:
      - id: tool
        label: Tool
      - id: account
        label: Whose account
      - id: data
        label: What goes in
      - id: owner
        label: Who looks after it
  - id: worry
    label: The one that needs attention first
    hint: Which sees the most sensitive material with the least control?
  - id: changes
    label: What we will change, and by when
    hint: Move it to a business account, switch it off or limit what goes in. Say how the work will get done instead.
    buildsOn:
      moduleId: how-ai-works
      sectionId: test-it-on-your-business
      fieldId: keep-out
  - id: ask
    label: How we will complete the list and keep it current
    hint: Who asks the staff and any freelancers, and by when? If you work alone, check the connected apps in your email.
rubric:
  - id: complete
    criterion: You considered personal accounts, add-ons and features inside other software.
    sectionId: follow-one-paste
  - id: particular
    criterion: Each row says whose account it is and what kind of information goes in.
    sectionId: follow-one-paste
  - id: replaced
    criterion: Your change has a date, and leaves people a safe way to get the work done.
    sectionId: follow-one-paste
  - id: asked
    criterion: You say how you will find the tools that you missed, without blaming anyone.
    sectionId: follow-one-paste
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Our tools, and what goes into each.**

  | Tool | Whose account | What goes in | Who looks after it |
  | --- | --- | --- | --- |
  | Chat assistant | The shop's | Inspection notes and prices | Senior mechanic |
  | Chat assistant on a phone | A sales assistant's own | Customers' emails, with addresses | Nobody |
  | Receipt reader in the accounts package | The shop's | Supplier bills | Bookkeeper |
  | Grammar add-on on the office computer | Free, with no account | Perhaps every page, including payroll | Nobody |

  **The one that needs attention first.** The grammar add-on. It is allowed to read every page, and the bookkeeper does the payroll in that browser.

  **What we will change, and by when.** The owner removes the add-on today. By 11 April the shop floor gets its own sign-in to the shop's chat assistant for wording and spelling, and the old chats on the phone are deleted.

  **How we will complete the list and keep it current.** The owner asks all five staff by 7 April, making clear that nobody is in trouble, and checks the email system's connected apps. We go through the list again every quarter.
