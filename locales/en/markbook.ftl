### The markbook, where a teacher pastes the links that pupils have handed in.

markbook = Markbook
    .about = Paste your pupils’ result links, and see who got what. Nothing leaves this device, and it is forgotten when you close the tab.
    .clear = Clear
    .clear-warning = All the results that you have pasted will be removed.
markbook-results = Results
    .how = Paste or drop an e-mail, a chat or a spreadsheet
    .files = Add files
markbook-count = Links read: { $links }. Pupils in the table: { $pupils }.
markbook-remarks = Links to check: { $count }
# $title names an assignment, and $count is how many results it has.
markbook-class = { $title }: { $count }
markbook-too-long = That is too much text: the limit is 2 MB. Add it as a file instead.
markbook-too-many = That is too many links: the limit is { $most }.
markbook-in-file = “{ $name }”: { $problem }
markbook-file-too-large = That file is too large: the limit is 32 MB.
markbook-no-links = No result link was found in it. Open it, and paste its text here.

## What is said of one link. $name is a pupil’s name, or “No name”.

remark-on-line = Line { $line }: { $remark }
remark-duplicate = Duplicate, counted once: { $name }.
remark-again = Same name with different answers, so both are in the table: { $name }.
remark-alike = No name, and the same answers as line { $line }. Both are in the table.
remark-other-assignment = A result of another assignment: { $name }.
remark-damaged = Damaged link: { $name }. { $problem }
remark-no-answers = This link holds no answers. It may be the one that you handed out, or be cut short.
pupil-name = { $name }
pupil-unnamed = No name
    .placed = No name (line { $line })

## The table, and the headings of its columns

marks = Marks
    .save = Save as CSV
    .show-all = Show all { $count }
marks-name = Name
marks-right = Right
marks-out-of = Out of
marks-steps = Steps done
marks-question = Question { $number }: { $question }
marks-answer = Answer { $number }
marks-project = Put on the projector
    .named = Put on the projector: question { $number }
