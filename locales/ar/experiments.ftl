## Gates

gate-and = AND
    .rule = تعطي AND الناتج 1 فقط حيث يكون كلا البتين 1.
gate-or = OR
    .rule = تعطي OR الناتج 1 حيث يكون أحد البتين على الأقل 1.
gate-xor = XOR
    .rule = تعطي XOR الناتج 1 حيث يختلف البتان.
gate-not = NOT
    .rule = تعطي NOT عكس A، مهما كان B.
gates-entry = ناتج { $gate } عند { $inputs }
gates-look-at-the-lamp = تعرض المفاتيح الآن صفًا فيه خطأ. انظر إلى المصباح.
gates-switch = المفتاح { $name }
gates-lamp = المصباح
    .lit = { $name }: مضاء
    .dark = { $name }: مطفأ
gates-carry = الحمل
gates-sum = المجموع
gates-seen-before = سبق أن جرّبت هذه الحالة. ابحث عن صف ما زالت فيه علامة استفهام.
gates-both-dark = إذا لم يُشغَّل أي مفتاح، فمصباحا OR وXOR مطفآن.
gates-both-lit = إذا شُغّل مفتاح واحد فقط، فمصباحا OR وXOR مضاءان.

## The card trick. $count is a number of cards.

cards = البطاقات
cards-card = الصف { $row }، العمود { $column } من اليسار
cards-count = عدد الواحدات في الصف { $row } هو { $count }
    .column = عدد الواحدات في العمود { $column } من اليسار هو { $count }
cards-parity-bit = بت التكافؤ
cards-let-it-look = دعه ينظر
cards-pointed-out = يفتح نيماترون عينيه ويشير: الصف { $row }، العمود { $column } من اليسار.
cards-found = الصف { $row } والعمود { $column } من اليسار فرديان، إذن هذه هي البطاقة.
cards-row-is-odd = عُدّ الواحدات في الصف { $row }: عددها { $count }، وهو فردي.
cards-column-is-odd = عُدّ الواحدات في العمود { $column } من اليسار: عددها { $count }، وهو فردي.
cards-none-flipped = لم يتغير شيء بعد. اضغط على بطاقة لتقلبها.
cards-several-flipped =
    { $count ->
        [one] لقد قلبت بطاقة واحدة، والخدعة تكشف واحدة فقط. أعد ما زاد عليها كما كان: على كل بطاقة مقلوبة علامة.
        [two] لقد قلبت بطاقتين، والخدعة تكشف واحدة فقط. أعد ما زاد عليها كما كان: على كل بطاقة مقلوبة علامة.
        [few] لقد قلبت { $count } بطاقات، والخدعة تكشف واحدة فقط. أعد ما زاد عليها كما كان: على كل بطاقة مقلوبة علامة.
        [many] لقد قلبت { $count } بطاقة، والخدعة تكشف واحدة فقط. أعد ما زاد عليها كما كان: على كل بطاقة مقلوبة علامة.
       *[other] لقد قلبت { $count } بطاقة، والخدعة تكشف واحدة فقط. أعد ما زاد عليها كما كان: على كل بطاقة مقلوبة علامة.
    }
cards-right-row = هذا هو الصف الفردي. لكن عُدّ الواحدات في عمود هذه البطاقة: عددها { $count }، وهو زوجي.
cards-right-column = هذا هو العمود الفردي. لكن عُدّ الواحدات في صف هذه البطاقة: عددها { $count }، وهو زوجي.
cards-both-even = صف هذه البطاقة وعمودها زوجيان. ابحث عن صف فيه عدد فردي من الواحدات.

## The secret message

cipher-word = كلمتك
cipher-plain = الكلمة
cipher-key = المفتاح
cipher-scrambled = المخفية
cipher-again = XOR ثانيةً
cipher-only-letters = استخدم الحروف اللاتينية من A إلى Z فقط، بلا حروف عربية ولا مسافات ولا علامات.
cipher-length = اكتب كلمة بحروف لاتينية، لا يزيد عددها على { $most }.
cipher-hidden = صارت كلمتك *{ $hidden }*. كل 1 في المفتاح قلب بتًا، فكيف تعيد البتات كما كانت؟
leak-pictures = الصور
    .first = قلب
    .second = الكلمة HI
leak-hidden = مفتاح { $key }
    .noise = تشويش
leak-result = ناتج الجاسوس
    .both = القلب، وقد قُصّت منه الكلمة HI
leak-reuse = مفتاح واحد مرتين
leak-spy = تطبيق XOR عليهما
leak-only-noise = بمفتاحين لا يحصل الجاسوس إلا على تشويش. استخدم الآن مفتاحًا واحدًا مرتين.
leak-both-show = بمفتاح واحد تظهر الصورتان. اجعل الآن لكل صورة مفتاحًا.

## The lost disk

disks-disk = القرص { $number }
disks-spare = الاحتياطي
disks-break = تعطيل: { $disk }
disks-bit = البت { $column } من اليسار
disks-broken = ضاع ما فيه. استنتج بتاته من الثلاثة الأخرى.
disks-one-at-a-time = املأ القرص الفارغ أولًا. قرص احتياطي واحد لا يعوّض قرصين.
disks-used-or = لقد كتبت 1 حيثما كان لأي قرص 1، وهذه عملية *OR*. أما في XOR فيُلغى كل زوج من الواحدات.
disks-copied-the-spare = لقد نسخت الاحتياطي. فيه الأقراص الثلاثة ممزوجة، فأخرج منه القرصين الآخرين بعملية XOR.
disks-forgot-the-spare = لقد نسيت الاحتياطي، وهو وحده يتذكر القرص المفقود.
disks-count-again = عُدّ واحدات الأقراص الأخرى في العمود { $column } من اليسار: عددها { $count }. يجب أن يجعل البت الذي تكتبه العمود كله زوجيًا.

## The Hamming code. $columns is a list of columns, and $count its length.

hamming-place = الخانة { $place }
hamming-tap = اضغط على البت المجاور للخانة { $place }.
hamming-points-at = قُلبت الخانة { $place }، وناتج XOR هو { $sum }.
hamming-try-another = جرّب خانة أخرى.
hamming-repaired = كان ناتج XOR يساوي { $place }، وقد عاد الآن إلى 0.
hamming-column-is-odd = عمود { $column } فردي. بت التحقق في الخانة { $place } يغيّر هذا العمود وحده.
hamming-counted-columns = هذا عدد الأعمدة الفردية. المطلوب أن تجمع قيمها.
hamming-still-odd =
    { $count ->
        [1] إذا قُلبت الخانة { $place } فسيبقى عمود { $columns } فرديًا.
        [2] إذا قُلبت الخانة { $place } فسيبقى عمودا { $columns } فرديين.
       *[other] إذا قُلبت الخانة { $place } فستبقى أعمدة { $columns } فردية.
    }

## The programs

program-signs = الرموز
program-add = جمع
program-subtract = طرح
program-run = تشغيل
program-output = يطبع:
    .nothing = لا شيء
program-choose-first = اختر أولًا رمزًا للفراغ.
program-counts-twice = كل عدد مكرر يُحسب مرتين، وقيمة x تبتعد أكثر فأكثر. تحتاج إلى رمز يجعل العدد يلغي توأمه.
program-or-keeps = عملية OR تحتفظ بكل 1 صادفته، فلا يستطيع التوأم أن يزيله أبدًا.
program-bad-move = الانتقال من { $size } إلى { $left } لا يجعل ناتج XOR صفرًا. الناتج يدل على الأعمدة التي تُقلب، لا على عدد الأحجار التي تؤخذ.
program-no-move = لم يطبع شيئًا، لأن هذا الرمز لا يصغّر أي كومة أبدًا.
