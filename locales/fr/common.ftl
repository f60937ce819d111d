## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } et { $last }
list-or = { $first } ou { $last }
column-name = des { $bundle }

## Links, attributes and forms

link-too-long = Le lien est trop long : la limite est de 8 Ko.
link-cannot-hold = Le contenu de cette page est trop long pour un lien ou un code QR : il sera perdu si la page est rechargée.
link-incomplete = Le contenu de cette page était trop long : le lien ne le contient pas.
field-given-twice = « { $field } » est donné deux fois : « { $first } » et « { $second } ».
field-not-a-choice = « { $field } » ne peut pas valoir « { $text } ». Choix possibles : { $choices }.
confirm-cancel = Annuler
