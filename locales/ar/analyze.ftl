## The Analyze page

analyze = تحليل
    .about = اكتب أي أكوام أو الصقها، أو غيّر حجمًا أو بتًا في الشكل.
    .variant = اكتب أو الصق وضعًا واحدًا، أو ملف أوضاع.
analyze-game = اللعبة
analyze-working = خطوات الحل، إذا كانت الحركة الأخيرة تربح
analyze-too-many-to-draw = الأكوام أكثر من أن تُرسم أعمدتها.
analyze-too-many-cases = الحالات أكثر مما تحتمله { $game }: الحد الأقصى { $most }.
analyze-in-case = الحالة { $number }: { $problem }
analyze-after-moves = يجري التحليل بعد هذه الحركات: { $moves }.
analyze-read-positions =
    { $count ->
        [1] قُرئ وضع واحد. اكتب كل وضع في سطر مستقل.
       *[other] عدد الأوضاع المقروءة: { $count }.
    }
analyze-ask = سؤال للفصل
analyze-view = عرض مجموع نيم
    .columns = في أعمدة
    .pairs = أزواجًا ملغاة
analyze-folded = هذا النص أطول من أن يُعرض. اكتب أو الصق نصًا يحل محله.
    .unfold = تحريره جزءًا جزءًا
analyze-part = الجزء { $number } من { $count }
    .previous = الجزء السابق
    .next = الجزء التالي
analyze-read-example =
    { $count ->
        [one] هذا مثال فيه كومة واحدة.
        [two] هذا مثال فيه كومتان.
        [few] هذا مثال فيه { $count } أكوام.
        [many] هذا مثال فيه { $count } كومة.
       *[other] هذا مثال فيه { $count } كومة.
    }
analyze-read = عدد الأكوام المقروءة: { $count }.
analyze-read-counted = قُرئ التعداد ثم الأكوام، وعددها { $count }.
analyze-read-cases = عدد الحالات المقروءة: { $cases }، وعدد أكوامها كلها: { $count }.

## Verdicts

analyze-verdicts-hidden = يبقى الفائز مخفيًا حتى يُكشف مجموع نيم كله.
analyze-play = لعب هذا الوضع
analyze-more = عرض المزيد (بقي { $count })
    .countless = عرض المزيد
analyze-normal = إذا كان آخذ الحجر الأخير يفوز
    .move = إذا كانت الحركة الأخيرة تربح
analyze-misere = إذا كان آخذ الحجر الأخير يخسر (المعكوسة)
    .move = إذا كانت الحركة الأخيرة تخسر (المعكوسة)
analyze-first-wins = يفوز اللاعب الأول.
analyze-second-wins = يفوز اللاعب الثاني.
analyze-winning-moves = الحركات الأولى الرابحة: { $count }.
    .countless = الحركات الأولى الرابحة: أكثر من أن تُعدّ.
analyze-no-move = لا توجد حركة ممكنة.
analyze-all-paired = مجموع نيم 0، وكل حركة تفسده.
analyze-ending = لا توجد كومتان أكبر من 1، فالفائز يترك عددًا فرديًا من الأحجار المنفردة.
analyze-exercise-none = في تمارين البرمجة يكون الجواب -1، ومعناه «لا يوجد».
analyze-take = خذ { $count } من { $heap }.
analyze-move = { $name }.
analyze-leaves = فيبقى { $heaps }.
analyze-stays-by-xor = ما يبقى هو الكومة ⊕ مجموع نيم، أي { $size } ⊕ { $sum }{"\u00A0"}={"\u00A0"}{ $left }
analyze-stays-by-taking = ما يبقى: { $size } − { $count } = { $left }

## The table for a file of cases

cases = الحالات
    .note = بين القوسين: عدد الحركات الأولى الرابحة.
cases-copy = نسخ الإجابات
cases-show = عرض الحالة { $number }
cases-case = الحالة
cases-heap-count = الأكوام
cases-normal = العادية
    .winner = الفائز
    .moves = الحركات الرابحة
cases-misere = المعكوسة
    .winner = الفائز في المعكوسة
    .moves = الحركات الرابحة في المعكوسة
cases-first = الأول
    .with-moves = الأول ({ $count })
    .countless = الأول (كثيرة جدًا)
cases-countless = كثيرة جدًا
cases-unsolved = لم تُحل
cases-position = الوضع
cases-second = الثاني
cases-drawn = الحالة { $number } من { $count }
