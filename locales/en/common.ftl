## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } and { $last }
list-or = { $first } or { $last }
# A binary column by its worth, as in “the 4s column”.
column-name = { $bundle }s

## Links, attributes and forms

link-too-long = The link is too long: the limit is 8 KB.
link-cannot-hold = What is on this page is too long for a link or a QR code, so a reload will not keep it.
link-incomplete = What was on this page was too long for its link, so the link does not hold it.
field-given-twice = “{ $field }” is given twice, as “{ $first }” and as “{ $second }”.
field-not-a-choice = “{ $field }” can’t be “{ $text }”. Use { $choices }.
confirm-cancel = Cancel
