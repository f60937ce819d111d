## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }, { $next }
list-and = { $first } और { $last }
list-or = { $first } या { $last }
column-name = { $bundle }

## Links, attributes and forms

link-too-long = लिंक बहुत लंबा है: सीमा 8 KB है।
link-cannot-hold = इस पेज की सामग्री लिंक या QR कोड के लिए बहुत लंबी है, इसलिए पेज दोबारा लोड करने पर मिट जाएगी।
link-incomplete = इस पेज की सामग्री बहुत लंबी थी, इसलिए वह लिंक में नहीं है।
field-given-twice = “{ $field }” दो बार दिया गया है: एक बार “{ $first }” और एक बार “{ $second }”।
field-not-a-choice = “{ $field }” में “{ $text }” नहीं चलेगा। { $choices } लिखिए।
confirm-cancel = रद्द करें
