## The skills

skill-binary = الكتابة بالثنائي
    .instruction = اكتب العدد بالنظام الثنائي.
skill-decimal = قراءة الثنائي
    .instruction = كم يساوي هذا العدد الثنائي؟ اكتبه بالطريقة المعتادة.
skill-nim-sum = إيجاد مجموع نيم
    .instruction = احسب مجموع نيم للأكوام.
skill-safe = آمن أم لا
    .instruction = من يأخذ الحجر الأخير يفوز. هل ترك هذه الأكوام آمن؟
skill-move = إيجاد حركة
    .instruction = من يأخذ الحجر الأخير يفوز. أوجد حركة رابحة.
skill-count = عدّ الحركات
    .instruction = من يأخذ الحجر الأخير يفوز. كم حركة رابحة هنا؟
skill-misere = نهايات المعكوسة
    .instruction = من يأخذ الحجر الأخير يخسر. أوجد حركة رابحة.
skill-missing = العدد المفقود
    .instruction = ضاع أحد الأعداد، لكن ناتج XOR لها كلها معروف. أوجد بتات العدد المفقود.
skill-parity = بت التكافؤ
    .instruction = أي بت إضافي يجعل عدد الواحدات في هذا الصف زوجيًا؟
skill-xor = حساب XOR
    .instruction = طبّق XOR على الأعداد. يعطي العمود 1 إذا كان عدد واحداته فرديًا.
skill-gates = اعرف البوابة
    .instruction = أخذت بوابة بتات A وB، عمودًا عمودًا، فأنتجت C. أي بوابة هي؟
skill-key = مفاتيح وأسرار
    .instruction = يخفي المفتاح الرسالة بعملية XOR. طبّقها على أي اثنين من الرسالة والمفتاح والرسالة المخفية لتجد الثالث.

## Questions. $count is how many bundles make up the number.

question-binary = اكتب *{ $number }* بالنظام الثنائي.
    .then =
        { $count ->
            [0] العدد { $number } يُكتب { $bits } بالثنائي أيضًا.
            [1] العدد { $number } حزمة واحدة، فيُكتب بالثنائي { $bits }.
           *[other] العدد { $number } هو { $bundles }، فيُكتب بالثنائي { $bits }.
        }
question-bits-differ = طبّق XOR على العددين. يعطي العمود 1 حيث يختلف البتان.
question-key = أُخفيت هذه الرسالة بتطبيق XOR مع المفتاح. استرجعها.
    .spy = رأى جاسوس رسالة وصورتها المخفية. أوجد المفتاح المستخدم.
question-sum-found = { $equation }.
question-missing-found = إنه ناتج XOR لكل ما بقي: { $equation }.
question-columns-are-even = كل الأعمدة زوجية.
question-too-soon-to-switch = كانت هناك أكثر من كومة تزيد على 1، فلم يكن وقت تغيير الخطة قد حان.
question-singles-are-odd = بقي عدد فردي من الأحجار المنفردة، فالأخير من نصيب نيماترون.

## The score

practice-streak = تباعًا: { $done } من { $all }
level-rose = *صعود إلى المستوى { $level }:* { $skill }.
level-fell = *عودة إلى المستوى { $level }:* { $skill }.
level-is-top = *أنت في أعلى مستوى:* { $skill }.

## The Practice page

practice = تدريب
    .about = { $skill } · المستوى { $level } من { $top }
practice-skip = تخطّي
embed-lesson = الدرس
editor-skill = المهارة
editor-level = المستوى

levels = المهارة والمستوى
    .about = مستواك في كل مهارة مظلّل. اختر مهارة ليرتفع مستواها مع تقدّمك، أو رقمًا لتبقى في ذلك المستوى.
    .mixed = كلها بالتناوب
level-link = { $skill }، المستوى { $level }
    .yours = { $skill }، المستوى { $level }، وهو مستواك
level-of = { $skill }: المستوى { $level } من { $top }

teachers = للمعلمين
    .endless = يفتح هذا الرابط أسئلة لا تنتهي في هذه المهارة وهذا المستوى.
teachers-make-set = إنشاء مجموعة للفصل
teachers-worksheet = ورقة عمل ونموذج إجابة

## The worksheet

worksheet = ورقة عمل Nimsum
    .name = الاسم:
    .answer = الجواب:
    .example = مثال محلول
    .key = نموذج الإجابة
worksheet-how-binary = ابدأ من اليسار. اكتب 1 إذا أمكن طرح قيمة العمود مما بقي، و0 إذا لم يمكن.
worksheet-how-decimal = اجمع الأعداد التي فوق الواحدات.
worksheet-how-parity = عُدّ الواحدات. إن كان عددها فرديًا فالبت الإضافي 1. وإن كان زوجيًا فالبت الإضافي 0.
worksheet-how-missing = اكتب الأعداد المعروفة بالثنائي، ومعها ناتج XOR. ثم املأ الصف المفقود بحيث يكون عدد الواحدات في كل عمود زوجيًا.
worksheet-how-gates = جرّب كل بوابة على كل عمود. تعطي AND الناتج 1 إذا كان كلا البتين 1، وOR إذا كان أحدهما على الأقل 1، وXOR إذا اختلفا. وتعطي NOT عكس A.
worksheet-how-sum = اكتب كل عدد بالثنائي. واكتب 1 تحت الخط إن كان عدد الواحدات في العمود فرديًا، و0 إن لم يكن.
    .safe = الأكوام آمنة إذا كان الناتج 0.
    .move = اختر كومة لها 1 في أول عمود فردي من اليسار، واقلب بتها في كل عمود فردي.
    .count = كل 1 في أول عمود فردي من اليسار يعطي حركة رابحة واحدة.
    .misere = اجعل الناتج 0، إلا إذا لم يترك ذلك غير أحجار منفردة. عندئذ اترك عددًا فرديًا منها.
worksheet-shrinks = تنقص الكومة { $heap } من { $size } ({ $from }) إلى { $left } ({ $to })، إذن خذ { $size } − { $left } = { $count }.
worksheet-back = عودة إلى الأسئلة

## The answer key. Each answer is printed beside its question.

key-binary =
    { $count ->
        [0] بالثنائي { $bits }
        [1] بالثنائي { $bits }
       *[other] بالثنائي { $bits } ({ $bundles })
    }
key-bits = { $bits }
key-decimal =
    { $count ->
        [0] يساوي { $number }
        [1] يساوي { $number }
       *[other] يساوي { $number } ({ $bundles })
    }
key-missing = العدد المفقود هو { $number }
key-parity = البت الإضافي { $bit } (الواحدات في الصف: { $count })
key-nim-sum = يساوي { $sum }
key-safe = آمن: مجموع نيم { $sum }
key-not-safe = غير آمن: مجموع نيم { $sum }
key-count = عدد الحركات { $count } (مجموع نيم { $sum })
key-moves =
    { $count ->
        [1] حركة واحدة تربح: { $moves }
        [2] أي من هاتين تربح: { $moves }
       *[other] أي من هذه تربح: { $moves }
    }

## Links that cannot be read

question-not-one-number = في «{ $heaps }» أكثر من عدد واحد.
question-only-one-number = يلزم مع «{ $heaps }» عدد ثانٍ ليكون هو المفقود.
question-needs-more-numbers = «{ $heaps }» يحتاج إلى عدد ثانٍ.
question-needs-two-numbers = «{ $heaps }» ليس عددين.
question-needs-one-gate = «{ $heaps }» لا يدل على بوابة واحدة. اكتب ثلاثة أعداد ينتج ثالثها عن واحدة فقط من AND وOR وXOR وNOT، مثل 12 10 8.
question-has-no-move = لا توجد في «{ $heaps }» حركة رابحة.
questions-need-a-skill = الحقل «questions» يحتاج إلى «skill».
