## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } y { $last }
list-or =
    { $last ->
        [8] { $first } u { $last }
        [11] { $first } u { $last }
       *[other] { $first } o { $last }
    }
column-name = del { $bundle }

## Links, attributes and forms

link-too-long = El enlace es demasiado largo: el límite es de 8 KB.
link-cannot-hold = Lo que hay en esta página no cabe en un enlace ni en un código QR, así que se perderá al recargar.
link-incomplete = Lo que había en esta página era demasiado largo, así que el enlace no lo contiene.
field-given-twice = «{ $field }» aparece dos veces, como «{ $first }» y como «{ $second }».
field-not-a-choice = «{ $field }» no puede ser «{ $text }». Usa { $choices }.
confirm-cancel = Cancelar
