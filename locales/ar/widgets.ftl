widget-start-again = إعادة البدء
attribute-too-long = قيمة «{ $name }» طويلة جدًا: الحد الأقصى 8 كيلوبايت.
replay-previous = السابق
replay-place = { $at } من { $count }
replay-trying = هذه حركاتك أنت. تابع اللعب، أو عُد إلى الجولة.
replay-come-back = عودة إلى الجولة
replay-too-many-captions = التعليقات ({ $captions }) أكثر من الحركات ({ $moves }). اكتب تعليقًا واحدًا على الأكثر لكل حركة.
table-caption = { $game }. { $rule } يكون الوضع آمنًا إذا كان صاحب الدور فيه يخسر.
table-verdict = الحكم
    .safe = آمن
    .unsafe = غير آمن
table-moves = الحركات الرابحة
    .count = { $count }
    .countless = أكثر من أن تُعدّ
trace-heading =
    .heap = الكومة
    .xor = ⊕ مجموع نيم
    .smaller = أصغر؟
trace-smaller =
    .yes = نعم
    .no = لا
trace-take = أخذ { $count }
trace-count =
    { $count ->
        [0] لا تصغر أي كومة، فلا تربح أي حركة أولى. العدد 0، أو −1 إن طلب التمرين ذلك.
        [one] تربح حركة أولى واحدة.
        [two] تربح حركتان أوليان.
        [few] تربح { $count } حركات أولى.
        [many] تربح { $count } حركة أولى.
       *[other] تربح { $count } حركة أولى.
    }
trace-rest = أكوام محسوبة وغير معروضة: { $count }.
players-not-two = يحتاج الحقل «players» إلى اسمين بينهما فاصلة، وأقصى طول لكل منهما { $limit }.
players-need-people = يسمّي الحقل «players» شخصين، لذا يلزم opponent="human".
table-heap = { $heap }
table-in-position = الوضع { $number }: { $problem }
table-no-positions = الحقل «positions» فارغ. اكتب بعض الأوضاع، مثل 1-2-3,1-4-5.
table-pattern-subtracts = لا يمكن الطرح في النمط. بدل n n-1 اكتب n+1 n.
table-too-many-positions = الأوضاع كثيرة جدًا: الحد الأقصى { $limit }.
truth-table = جدول الحقيقة لعملية XOR
labelled-bit = بت الـ{ $bundle } في { $label }
labels-too-long = التسمية «{ $label }» طويلة جدًا: أقصى عدد للأحرف { $limit }.
labels-too-many = عدد التسميات { $count }، لكن عدد الصفوف { $limit } فقط، ومنها صف المجموع.
highlight-not-a-column = الحقل «highlight» لا يقبل «{ $text }». حدّد العمود بقيمته: إحدى قوى العدد اثنين، حتى { $largest }.
embed-widget = الأداة
    .game = لعبة
    .replay = إعادة جولة
    .table = جدول
    .sum = شكل XOR
    .question = سؤال
    .lesson = درس
embed-trial = لم تُضف هذه الحركات إلى الإعادة بعد.
    .keep = حفظ هذه الحركات
    .first = احفظ الحركات التي في المعاينة، أو عد إلى الجولة.
