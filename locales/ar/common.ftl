## Joining. Each argument is a whole sentence, a name or a list.

two-sentences = { $first } { $second }
list-comma = { $first }، { $next }
list-and = { $first } و{ $last }
list-or = { $first } أو { $last }
column-name = الـ{ $bundle }

## Links, attributes and forms

link-too-long = الرابط طويل جدًا: الحد الأقصى 8 كيلوبايت.
link-cannot-hold = ما في هذه الصفحة أطول من أن يتسع له رابط أو رمز QR، فسيضيع عند إعادة تحميلها.
link-incomplete = كان ما في هذه الصفحة أطول من أن يتسع له الرابط، فهو لا يحتويه.
field-given-twice = ورد الحقل «{ $field }» مرتين: بالقيمة «{ $first }» وبالقيمة «{ $second }».
field-not-a-choice = الحقل «{ $field }» لا يقبل «{ $text }». استخدم { $choices }.
confirm-cancel = إلغاء
