x-question: &question {customer: acme, question: Why?}

stand_ins:
  notes: {output: [One., Two.]}

tests:
  - name: the main provider answers from the notes
    input: *question
    stand_ins:
      answer: {output: Because.}
    expect:
      output: Because.
      calls:
        - notes
        - {step: answer, tier: {provider: main}, input: {prompt: "Notes: One. Two. Question: Why?"}}

  - name: the spare provider answers when the main one hangs
    input: *question
    stand_ins:
      answer: [{takes: forever}, {output: Because., takes: 2s}]
    expect:
      output: Because.
      calls: [notes, answer, {step: answer, tier: {provider: spare}}]
      took: 32s

  - name: a spent budget does not fall back
    input: *question
    stand_ins:
      answer: {error: {category: budget_exceeded}}
    expect:
      error: {category: budget_exceeded, step: answer}
      calls: [notes]
