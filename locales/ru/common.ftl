## Joining

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } и { $last }
list-or = { $first } или { $last }
column-name = «{ $bundle }»

## Links, attributes and forms

link-too-long = Ссылка слишком длинная: предел — 8 КБ.
link-cannot-hold = Содержимое страницы слишком длинное для ссылки или QR-кода и пропадёт, если её обновить.
link-incomplete = Содержимое страницы было слишком длинным, поэтому в ссылке его нет.
field-given-twice = Параметр «{ $field }» задан дважды: «{ $first }» и «{ $second }».
field-not-a-choice = Параметр «{ $field }» не может быть равен «{ $text }». Укажите { $choices }.
confirm-cancel = Отмена
