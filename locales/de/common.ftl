## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } und { $last }
list-or = { $first } oder { $last }
column-name = { $bundle }er

## Links, attributes and forms

link-too-long = Der Link ist zu lang: Die Grenze liegt bei 8 KB.
link-cannot-hold = Der Inhalt dieser Seite ist zu lang für einen Link oder QR-Code und geht beim Neuladen verloren.
link-incomplete = Der Inhalt dieser Seite war zu lang, deshalb enthält der Link ihn nicht.
field-given-twice = „{ $field }“ ist doppelt angegeben, als „{ $first }“ und als „{ $second }“.
field-not-a-choice = „{ $field }“ kann nicht „{ $text }“ sein. Möglich ist { $choices }.
confirm-cancel = Abbrechen
