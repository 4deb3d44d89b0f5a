title: If something goes wrong
estimatedMinutes: 15
brief: |
  Pretend that customers' details have just been exposed through the tool that you use most. Write the sheet that you would want in your hand, opening the tool's settings to check each step. Say where passwords and private numbers are kept, and do not enter them here. Where you do not know something, write who will find out and by when.
fields:
  - id: lead
    label: Who takes charge, and who stands in
    hint: If you work alone, name someone who could act while you are away.
  - id: stop
    label: How we stop it spreading
    type: table
    hint: Two to four rows. Name the screen or the call, and who has the access.
    columns:
      - id: event
        label: If this happens
      - id: action
        label: We do this first
      - id: who
        label: Who can
    buildsOn:
      sectionId: follow-one-paste
      fieldId: tools
  - id: record
    label: What we record before deleting anything
    hint: What will you write down, and where will it be safe?
  - id: contacts
    label: Whom we contact, and how soon
    type: table
    hint: Your supplier, adviser, insurer and privacy regulator, the people affected, and any client whose contract requires it.
    columns:
      - id: who
        label: Who
      - id: when
        label: When
      - id: how
        label: How to reach them
  - id: gaps
    label: What we could not find, and who will
    hint: Look up your deadline for reporting if you do not know it.
  - id: copy
    label: Where the paper copy is, and when we rehearse
    hint: Somewhere that you can reach when you are locked out of everything.
rubric:
  - id: lead
    criterion: You name a person in charge and a stand-in.
    sectionId: the-first-day
  - id: contain
    criterion: Each first step names a particular screen or call, and someone who can do it.
    sectionId: the-first-day
  - id: evidence
    criterion: You keep a record of what happened before anything is deleted.
    sectionId: the-first-day
  - id: notify
    criterion: You find out on the same day whom you must tell, and know your deadline or have a date to look it up.
    sectionId: the-first-day
  - id: paper
    criterion: The sheet can be reached without signing in to anything.
    sectionId: the-first-day
example: |
  From a bicycle shop with a repair workshop, a small web shop and five staff.

  **Who takes charge, and who stands in.** The owner, or the senior mechanic when the owner is away. Whoever hears first thanks the person who spoke up, and notes the time.

  **How we stop it spreading.**

  | If this happens | We do this first | Who can |
  | --- | --- | --- |
  | A chat is shared by link | Turn it off under Settings, Shared links, then test it while signed out | Owner, senior mechanic |
  | A password is exposed | Change it and sign out every device, from the Members page | Owner, senior mechanic |
  | Money goes to a false account | Ring the bank's fraud line | Owner, bookkeeper |

  **What we record before deleting anything.** Whose details and which ones, when they went in, the settings, who had the link and whether visits were logged. We keep what we know apart from what we suppose, with screenshots, in the owner's private folder.

  **Whom we contact, and how soon.**

  | Who | When | How to reach them |
  | --- | --- | --- |
  | The tool's supplier | Within hours | Support form in the account |
  | Solicitor and insurer | The same day | Numbers on the paper copy |
  | Privacy regulator | We ask the solicitor that day whether we must, and by when | Reporting page on its website |
  | Customers affected | As soon as we can say what was exposed | An email from the owner |

  **What we could not find, and who will.** We do not know our deadline for reporting, and the senior mechanic cannot yet open the Members page. The owner will settle both by 25 April.

  **Where the paper copy is, and when we rehearse.** In the safe, with a second copy at the owner's home. We rehearse on 2 May, and then once a year.
