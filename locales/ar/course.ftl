## Any step

step-check = تحقّق
step-apply-key = تطبيق XOR مع المفتاح
step-try-again = محاولة أخرى
step-next-move = الحركة التالية
step-next-game = الجولة التالية
step-start-again = إعادة البدء
step-pick-another = اختيار آخر
step-ask-for-hint = تلميح
step-show-the-move = عرض الحركة
step-my-turn = دوري
step-watch-again = إعادة العرض
step-watch-first = شاهد أولًا.
step-hint = *تلميح.*
step-wrong = *ليس تمامًا.*
step-moves-are-marked = على اللوحة علامات تبيّن الحركات الرابحة.
step-done-before = سبق أن أنجزت هذه الخطوة.
step-coin-won-before = سبق أن فزت بالعملة.

## A lesson

trail = الخطوات
trail-step = الخطوة { $number }
    .done = الخطوة { $number }، مكتملة
coin = عملة بطل نيم
    .top = بطل
    .bottom = نيم
only-try-right = *صحيح:* { $winning }.
only-try-answered = ردّ نيماترون: { $reply }.
only-try-missed = *الحركة الرابحة:* { $winning }.
only-try-leaves =
    .nothing = هذه الحركة تأخذ الحجر الأخير.
    .twins = صار لكل حزمة توأم. صاحب الدور مضطر إلى كسر زوج، ويستطيع خصمه إصلاحه.
    .but-misere = وحين تبقى كومة كبيرة واحدة، اترك بدل ذلك عددًا فرديًا من الأحجار المنفردة.
    .singles =
        { $count ->
            [1] يبقى حجر واحد، وعلى صاحب الدور أن يأخذه.
           *[other] تبقى أحجار منفردة عددها { $count }، وهو فردي، فالأخير من نصيب صاحب الدور.
        }
drill-game-won = *لقد غلبت نيماترون في لعبته.*

## Steps on the board

drill-last-stone-loses = في هذه الجولة يخسر من يأخذ الحجر الأخير.
drill-after-reply = بعد ردّه
examples-heaps = الأكوام
examples-normal = العادية
    .play = { $verdict }: لعب { $heaps } بالقاعدة العادية
examples-misere = المعكوسة
    .play = { $verdict }: لعب { $heaps } بالقاعدة المعكوسة
drill-games-won = مرات الفوز: { $done } من { $all }
drill-values-found = القيم المكتشفة: { $done } من { $all }
drill-moves-done = الحركات المنجزة: { $done } من { $all }
drill-took-the-last = لقد أخذت الحجر الأخير، ومن يأخذه يخسر.
drill-reply-wins = يفوز نيماترون بهذه الحركة: { $reply }.
drill-reply-leaves = يفوز نيماترون بهذه الحركة: { $reply }. فإذا بقي { $heaps }، كان لديه رد على كل حركة.
drill-leaves-sum = بهذا يصير مجموع نيم { $sum }.
drill-leaves-value = قيمة ما يبقى بعدها { $value }.
drill-try-next = جرّب الآن: { $advice }.
drill-round-answered = لقد تركت { $heaps }، ويمكنك الفوز من هنا.
drill-lucky-win = لقد فزت! أكان ذلك حظًا؟
drill-lost = فاز نيماترون هذه المرة.
drill-lost-from-the-start = فاز نيماترون: لا أحد يغلبه من هذه البداية.
drill-keep-going = لقد فزت. إلى الأمام!
drill-streak-lost = فاز نيماترون.
drill-missed-win = حين كانت الأكوام { $heaps }، كانت لديك حركة رابحة: { $advice }.

## Steps on a figure

puzzle-card = بطاقة الـ{ $bundle }
puzzle-showing = الظاهر: { $total }
puzzle-bundle = حزمة الـ{ $bundle } في الكومة { $heap }
    .cancelled = حزمة الـ{ $bundle } في الكومة { $heap }، ملغاة
puzzle-truth-line = { $first } ⊕ { $second }
puzzle-answer = الجواب
    .bit = بت الـ{ $bundle } في الجواب
puzzle-value = العدد
puzzle-lost = المفقود
    .bit = بت الـ{ $bundle } في العدد المفقود
puzzle-adding = الجمع
    .carry = الحمل
    .total = الناتج
puzzle-xor = XOR
puzzle-picture = الصورة
    .scrambled = الصورة ⊕ المفتاح
    .square = الصف { $row }، المربع { $square }
puzzle-message = الرسالة
puzzle-key = المفتاح
    .squares = بتات مبعثرة
figure-another-pair = أُلغيت حزمتا الـ{ $bundle }. وهناك زوج آخر.
figure-fill-every-bit = اختر أولًا 0 أو 1 لكل إجابة.
figure-picture-hidden = اختفت الصورة: انقلب كل مربع يقابله مربع ملوّن في المفتاح. كيف تستعيدها؟
figure-type-a-number = اكتب عددًا صحيحًا واحدًا، مثل 6. ويمكنك كتابته بالثنائي أيضًا: 110.
figure-type-in-decimal = اكتب عددًا صحيحًا واحدًا بالطريقة المعتادة، مثل 6.
figure-read-as-binary = العدد الثنائي { $bits } يساوي { $answer }.

## Quizzes

quiz-answers = الإجابات
quiz-sum-is = مجموع نيم هو { $sum }.
quiz-number = { $number }
quiz-safe = آمن
quiz-not-safe = غير آمن
quiz-all-paired = لكل 1 شريك، إذن مجموع نيم 0.
quiz-unpaired =
    { $count ->
        [1] يبقى واحد بلا شريك في عمود { $columns }، إذن مجموع نيم { $sum }.
        [2] يبقى واحد بلا شريك في كل من عمودَي { $columns }، إذن مجموع نيم { $sum }.
       *[other] يبقى واحد بلا شريك في كل من أعمدة { $columns }، إذن مجموع نيم { $sum }.
    }
quiz-even-is-not-enough = لا يكفي أن يكون عدد الأحجار زوجيًا.
quiz-look-for-unpaired = ابحث عن 1 بلا شريك.
quiz-look-again = انظر مرة أخرى إلى الحزم من كل حجم.
quiz-nothing-to-mend = لا يوجد عمود فردي، فليس هناك ما تصلحه أي حركة.
quiz-some-move-wins = مجموع نيم { $sum }، إذن توجد حركة رابحة.
quiz-counted-columns = هذا عدد الأعمدة الفردية.
quiz-gave-the-sum = هذا مجموع نيم.
quiz-too-many = هذا كثير: بعض الأكوام لا يصلح إلا إذا كبر.
    .for-the-heaps = هذا كثير: كل كومة تعطي حركة رابحة واحدة على الأكثر.
quiz-too-few = هناك المزيد: تصلح أكوام أخرى أيضًا.
quiz-count-the-ones = عُدّ الواحدات في أول عمود فردي من اليسار، وهو عمود { $column }.
quiz-parity-even = بإضافة { $bit } يكون عدد الواحدات { $count }، وهو زوجي.
quiz-parity-odd = بإضافة { $bit } سيكون عدد الواحدات { $count }، وهو فردي.
quiz-gate-misfit = هذا لا يوافق عمود { $column }.
quiz-reaches = يمكن الوصول إلى { $value } بحركة واحدة: { $advice }.
quiz-smallest-missing = لا توجد حركة تترك { $value }، وهو أصغر عدد لا تتركه أي حركة.
quiz-not-the-smallest = لا يمكن الوصول إلى { $value }، لكن هناك عددًا أصغر غائبًا أيضًا.

## The usual mistakes

slip-took-the-sum = لقد أخذت { $sum } لأن مجموع نيم كان { $sum }، لكنه يدل على الأعمدة التي تُقلب، لا على عدد الأحجار التي تؤخذ.
slip-wrong-heap = لم يكن في صف الكومة { $heap } الرقم 1 عند عمود { $column }، وهو أول عمود فردي من اليسار.
slip-wrong-amount =
    { $count ->
        [1] الكومة صحيحة والعدد خطأ: بهذا يبقى عمود { $columns } فرديًا.
        [2] الكومة صحيحة والعدد خطأ: بهذا يبقى عمودا { $columns } فرديين.
       *[other] الكومة صحيحة والعدد خطأ: بهذا تبقى أعمدة { $columns } فردية.
    }
slip-zero-in-misere = لقد عدت إلى 0، لكن هذا يترك عددًا زوجيًا من الأحجار المنفردة، فيكون الأخير من نصيبك.
slip-left-a-big-heap = هذا يترك الكومة الكبيرة لنيماترون. اترك أنت عددًا فرديًا من الأحجار المنفردة.
slip-added =
    { $count ->
        [1] لقد جمعت الأعداد. في عمود { $columns } يُلغى كل زوج من الواحدات، ولا ينتقل شيء إلى اليسار.
        [2] لقد جمعت الأعداد. في عمودَي { $columns } يُلغى كل زوج من الواحدات، ولا ينتقل شيء إلى اليسار.
       *[other] لقد جمعت الأعداد. في أعمدة { $columns } يُلغى كل زوج من الواحدات، ولا ينتقل شيء إلى اليسار.
    }
slip-used-or =
    { $count ->
        [1] لقد كتبت 1 حيثما كان في أي صف 1، وهذا يسمى *OR*. في عمود { $columns } تُلغى الواحدات أزواجًا ويبقى 0.
        [2] لقد كتبت 1 حيثما كان في أي صف 1، وهذا يسمى *OR*. في عمودَي { $columns } تُلغى الواحدات أزواجًا ويبقى 0.
       *[other] لقد كتبت 1 حيثما كان في أي صف 1، وهذا يسمى *OR*. في أعمدة { $columns } تُلغى الواحدات أزواجًا ويبقى 0.
    }
slip-no-such-bundle = ليس في أي صف 1 قيمته { $bundle }، فلا يمكن أن يبقى واحد.
slip-column-is-even =
    { $count ->
        [one] في عمود { $column } يظهر 1 في صف واحد، فلا يبقى شيء.
        [two] في عمود { $column } يظهر 1 في صفين، فلا يبقى شيء.
        [few] في عمود { $column } يظهر 1 في { $count } صفوف، فلا يبقى شيء.
        [many] في عمود { $column } يظهر 1 في { $count } صفًا، فلا يبقى شيء.
       *[other] في عمود { $column } يظهر 1 في { $count } صف، فلا يبقى شيء.
    }
slip-column-is-odd =
    { $count ->
        [one] في عمود { $column } يظهر 1 في صف واحد فقط، فيبقى بلا شريك.
        [two] في عمود { $column } يظهر 1 في صفين، فيبقى واحد بلا شريك.
        [few] في عمود { $column } يظهر 1 في { $count } صفوف، فيبقى واحد بلا شريك.
        [many] في عمود { $column } يظهر 1 في { $count } صفًا، فيبقى واحد بلا شريك.
       *[other] في عمود { $column } يظهر 1 في { $count } صف، فيبقى واحد بلا شريك.
    }
slip-back-to-front = هذا يساوي { $answer }. ترتيبك معكوس: أكبر بطاقة على اليسار.
slip-too-few = هذا يساوي { $answer }، وهو أقل من المطلوب بمقدار { $gap }.
slip-too-many = هذا يساوي { $answer }، وهو أكثر من المطلوب بمقدار { $gap }.
slip-copied-the-bits = هذه هي البتات نفسها. اجمع قيم الأعمدة التي فيها 1.
slip-read-backwards = لقد قرأته بالعكس. العمود الأيمن قيمته 1، وأكبر الأعمدة على اليسار.
slip-counted-the-ones = هذا عدد الواحدات. قيمة كل منها هي العدد الذي فوقه.
slip-add-the-worths = اجمع الأعداد التي فوق الواحدات، واترك التي فوق الأصفار.
slip-unequal = الحجمان { $first } و{ $second } مختلفان. لا تُلغى إلا الحزم المتساوية.
slip-truth-same = انظر إلى { $first } ⊕ { $second }. البتان متماثلان، فالناتج 0.
slip-truth-differ = انظر إلى { $first } ⊕ { $second }. البتان مختلفان، فالناتج 1.
slip-missing =
    { $count ->
        [1] البتات لا تعطي ناتج XOR في عمود { $columns }.
        [2] البتات لا تعطي ناتج XOR في عمودَي { $columns }.
       *[other] البتات لا تعطي ناتج XOR في أعمدة { $columns }.
    }
slip-heap-grew = ستكبر الكومة { $heap } من { $from } إلى { $to }، وليس لك إلا أخذ الأحجار. أول بت تقلبه من اليسار يجب أن يكون 1.
slip-still-odd =
    { $count ->
        [1] بهذا يبقى عمود { $columns } فرديًا.
        [2] بهذا يبقى عمودا { $columns } فرديين.
       *[other] بهذا تبقى أعمدة { $columns } فردية.
    }

## The Learn page

learn = تعلّم الفوز
    .about = سبعة دروس قصيرة تنقلك من القواعد إلى الفوز على نيماترون. لا يلزمك أن تعرف النظام الثنائي لتبدأ.
    .core = الأساس
    .further = خطوة أبعد
    .xor-at-work = تطبيقات XOR
    .xor-needs = دوائر وخدع بطاقات وأسرار وبرمجة. يمكنك البدء من هنا، دون أن تعرف نيم ولا النظام الثنائي.
    .for-teachers = للمعلمين: خطط دروس وواجبات وسجل درجات
learn-start = بدء الدرس الأول
learn-continue = متابعة: { $lesson }
learn-keep-sharp = صقل المهارات بالتدريب
learn-finish = إنهاء
learn-outcome = ما تعرفه الآن
learn-all-lessons = كل الدروس
learn-lesson-place = الدرس { $number } من { $all }
learn-next-lesson = الدرس التالي
learn-see-all = عرض كل الدروس

## Progress

progress-save = حفظ في ملف
progress-restore = استعادة من ملف
progress-start-fresh = البدء من الصفر
    .question = هل تريد مسح كل التقدّم هنا؟
    .warning = ستزول الدروس والمستويات ومجموعات الفصل بأسمائها والنجوم والسلسلة، في كل علامات التبويب المفتوحة. لا يعيد التقدّم إلا ملف محفوظ.
    .erase = مسح كل شيء
    .done = مُسح كل شيء، ويمكن للشخص التالي أن يبدأ.
progress-switch = الانتقال إلى المحاولة الأخرى
progress-restored = أُضيف التقدّم المحفوظ في الملف إلى ما كان هنا.
progress-refused = { $problem } لم يتغير شيء.

## A file of progress that is refused

file-is-unreadable = تعذّر فتح هذا الملف.
file-is-too-large = هذا الملف أكبر من أن يكون ملف تقدّم.
file-is-not-progress = هذا ليس ملف تقدّم محفوظًا من Nimsum.
file-is-newer = حُفظ هذا الملف بإصدار أحدث من Nimsum.
file-is-damaged = هذا الملف تالف: تعذّرت قراءة السطر { $line }.
file-is-empty = ليس في هذا الملف أي تقدّم.
