## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first }{ $second }
list-comma = { $first }、{ $next }
list-and = { $first }、{ $last }
list-or = { $first } 或 { $last }
column-name = { $bundle }

## Links, attributes and forms

link-too-long = 链接太长：上限是 8 KB。
link-cannot-hold = 本页内容太长，放不进链接或二维码，刷新后不会保留。
link-incomplete = 本页原来的内容太长，链接里没有保存。
field-given-twice = “{ $field }”给了两次，分别是“{ $first }”和“{ $second }”。
field-not-a-choice = “{ $field }”不能是“{ $text }”。请用 { $choices }。
confirm-cancel = 取消
