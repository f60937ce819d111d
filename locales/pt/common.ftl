## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } e { $last }
list-or = { $first } ou { $last }
column-name = do { $bundle }

## Links, attributes and forms

link-too-long = O link é longo demais: o limite é 8 KB.
link-cannot-hold = O que está nesta página é longo demais para um link ou um código QR e se perde ao recarregar.
link-incomplete = O que estava nesta página era longo demais, por isso o link não o contém.
field-given-twice = “{ $field }” aparece duas vezes, como “{ $first }” e como “{ $second }”.
field-not-a-choice = “{ $field }” não pode ser “{ $text }”. Use { $choices }.
confirm-cancel = Cancelar
