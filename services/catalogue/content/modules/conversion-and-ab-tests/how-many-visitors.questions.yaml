questions:
  - id: who-enters-the-test
    after: the two versions are identical up to the point
    question: A guest house tests new photographs on its rooms page. Visitors go from the home page to the rooms page, and then to the booking form. Who should be counted in the test?
    options:
      - Everyone who visits any page of the site
      - Everyone who opens the booking form
      - Everyone who opens the rooms page
    correctAnswer: 2
    explanation: People enter a test where the versions first differ. Counting from the form would miss the photographs' main effect, which is on how many get that far, and counting the whole site adds people who never saw them.
