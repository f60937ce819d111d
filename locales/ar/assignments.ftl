assignment-place = { $number } من { $all }
assignment-summary =
    { $count ->
        [one] { $titles } (بند واحد)
        [two] { $titles } (بندان)
        [few] { $titles } ({ $count } بنود)
        [many] { $titles } ({ $count } بندًا)
       *[other] { $titles } ({ $count } بند)
    }
practice-restart = إعادة هذه المجموعة
    .warning = ستُمحى إجاباتك السابقة عن هذه المجموعة.
whose = لمن هذه الإجابات؟
    .about = سبق أن بدأ أحدهم هذه المجموعة على هذا الجهاز. إن كنت شخصًا آخر، فستُمحى إجاباته وتبدأ من السؤال الأول.
    .mine = إنها إجاباتي
    .new = أنا شخص آخر
result = النتيجة
    .score = الصحيح من أول محاولة: { $right } من { $all }.
result-mark =
    .right = السؤال { $number }: صحيح
    .wrong = السؤال { $number }: خطأ
result-given = الإجابة: { $given }.
result-key = الصواب: { $key }
result-hinted = بتلميح
result-skipped = متروك
result-name = اسمك
    .missing = اكتب اسمك أولًا، ليعرف معلمك لمن هذه النتيجة.
result-name-too-long = هذا الاسم طويل جدًا: أقصى عدد للأحرف { $most }.
hand-in = تسليم
    .words = نتيجة { $name } في Nimsum
    .note = ستحصل على رابط ترسله إلى معلمك. لا يغادر شيء هذا الجهاز حتى ترسله.
result-no-proof = البطاقة لا تضمن عدم الغش.
result-try-the-set = تجربة هذه الأسئلة
result-mark-a-class = تصحيح لفصل كامل
platform-has-the-result = سُلّمت نتيجتك. يمكنك إغلاق هذه الصفحة.
platform-is-silent = منصة التعلّم لا تحفظ إجاباتك. أبقِ هذه الصفحة مفتوحة، وسلّم رابطًا في النهاية.
slipped-added = من جمعوا الأعداد: { $count }
slipped-used-or = من استخدموا OR بالخطأ: { $count }
slipped-back-to-front = من عكسوا ترتيب البتات: { $count }
slipped-copied-the-bits = من نسخوا البتات: { $count }
slipped-counted-the-ones = من عدّوا الواحدات: { $count }
slipped-took-the-sum = من أخذوا أحجارًا بعدد مجموع نيم: { $count }
slipped-wrong-heap = من أخطؤوا الكومة: { $count }
slipped-wrong-amount = من أصابوا الكومة وأخطؤوا العدد: { $count }
slipped-zero-in-misere = من لعبوا كأن الحجر الأخير يفوز: { $count }
slipped-left-a-big-heap = من تركوا كومة أكبر من حجر واحد: { $count }
slipped-even-total = من ظنوا المجموع الزوجي آمنًا: { $count }
slipped-counted-columns = من عدّوا الأعمدة الفردية: { $count }
slipped-gave-the-sum = من أجابوا بمجموع نيم: { $count }
slipped-skipped = من تركوا السؤال: { $count }
slipped-hinted = من أخذوا تلميحًا: { $count }
slipped-answered = من أجابوا «{ $answer }»: { $count }
in-item = البند { $number }: { $problem }
not-an-item = «{ $text }» ليس درسًا ولا خطوة ولا سؤالًا.
assignment-is-empty = ليس في هذا الرابط دروس ولا أسئلة. ربما كان ناقصًا.
assignment-is-too-long = الحد الأقصى للخطوات والأسئلة في الواجب هو { $most }.
result-not-an-answer = النص «{ $text }» ليس إجابة.
result-miscounted = الإجابات لا تطابق الواجب. الإجابات: { $count }. البنود: { $items }.
