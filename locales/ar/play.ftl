takes-may-be-a-range = قد تعني «{ $text }» من { $from } إلى { $to }، أو { $from } و{ $to } فقط. اكتب كل الأعداد وبينها مسافات.
chosen-rule = { $label }: { $value }.
## Settings that cannot be read

in-move = الحركة { $number }: { $problem }
in-at = الحقل «at» يحدد عدد الحركات المعروضة. { $problem }
move-after-the-end = الحركة { $notation } غير جائزة: انتهت الجولة.
move-out-of-turn = الحركة { $notation } غير جائزة: الدور للحاسوب.

## The game and how it stands

title-misere = { $game } المعكوسة
title-before-rule = *{ $game }.*
rule-last-wins =
    { $piece ->
        [token] من يأخذ القطعة الأخيرة يفوز.
        [candy] من يأخذ قطعة الحلوى الأخيرة يفوز.
        [edge] من يأخذ الضلع الأخير يفوز.
       *[stone] من يأخذ الحجر الأخير يفوز.
    }
rule-last-loses =
    { $piece ->
        [token] من يأخذ القطعة الأخيرة يخسر.
        [edge] من يأخذ الضلع الأخير يخسر.
       *[stone] من يأخذ الحجر الأخير يخسر.
    }
status-turn =
    { $who ->
        [you] دورك
       *[other] دور { $name }
    }
status-won =
    { $who ->
        [you] الفوز لك
       *[other] فاز { $name }
    }
status-no-game = لا يوجد ما يؤخذ

## Advice

advice-paused = توقّف مؤقت.
    .detail = زر «إعادة» يعرض ما لعبه { $name } بعد ذلك.
advice-watch = راقب جيدًا.
    .detail = لدى { $name } حركة رابحة هنا.
advice-good-start = بداية جيدة.
advice-well-played = أحسنت اللعب.
advice-no-reply = ليس لدى { $name } حركة رابحة.
advice-lost-start = لا يمكن الفوز من هذه البداية.
    .weak = لا يمكن الفوز من هذه البداية على خصم لا يخطئ.
    .detail = من يلعب أولًا هنا يستطيع ضمان الفوز.
advice-no-game = لا مجال للعب هنا.
    .detail = لا توجد حركة لأي لاعب من هذه البداية.
advice-won = أحسنت!
advice-lost = ليس هذه المرة.
ending-normal =
    { $who ->
        [you] لقد لعبت الحركة الأخيرة، ومن يلعبها يفوز.
       *[other] لعب { $name } الحركة الأخيرة، ومن يلعبها يفوز.
    }
ending-misere =
    { $who ->
        [you] لقد لعبت الحركة الأخيرة، ومن يلعبها يخسر.
       *[other] لعب { $name } الحركة الأخيرة، ومن يلعبها يخسر.
    }

## The board

target-winning = { $target }، حركة رابحة
board = اللوحة
    .keys = تنقّل في اللوحة بمفاتيح الأسهم، والعب بمفتاح Enter.
parts = الأجزاء
column-largest = أكبر
bit-button = { $name }، وقيمته { $digit }
heap-row =
    { $piece ->
        [token] الكومة { $heap }، عدد القطع: { $size }
        [candy] الكومة { $heap }، عدد قطع الحلوى: { $size }
       *[stone] الكومة { $heap }، عدد الأحجار: { $size }
    }
column-downwards = عمود { $column }، من الأعلى: { $digits }
heap-odd-bundles =
    { $count ->
        [0] لكل حزمة توأم.
       *[other] بلا توأم: { $bundles }.
    }
after-your-move = بعد حركتك
    .short = بعدها
picked-with-sum = { $name }، فيبقى { $sum } تحت الخط
instruction-stones =
    { $piece ->
        [token] اختر قطعة لتأخذها مع كل ما يليها يمينًا.
        [candy] اختر قطعة حلوى لتأكلها مع كل ما يليها يمينًا.
       *[stone] اختر حجرًا لتأخذه مع كل ما يليه يمينًا.
    }
instruction-bar = اختر كومة، ثم حدّد كم تأخذ منها.
choose-how-many = حدّد كم تأخذ من الكومة { $heap }
stones-to-take = الأحجار المأخوذة
one-more = أخذ أكثر
one-fewer = أخذ أقل

## Round the board

undo = تراجع
redo = إعادة
new-game = جولة جديدة
binary = الثنائي
goggles = النظارة
sight = العرض
    .stones = الأحجار فقط
hints = تلميحات
show-me-why = أرني السبب
swap-who-starts = تبديل من يبدأ
let-it-choose = دعه يختار
play-again = جولة أخرى
retry-from-there = محاولة من هناك
slip-found = *ضاع الفوز في الحركة { $number }.* حركتك: { $played }. وكان الصواب: { $better }.
remedy-lesson = تعلّم الطريقة: { $lesson }
remedy-hints = معرفة السبب بالتلميحات
send-move = إرسال حركتك

## The Play page

games = الألعاب
share = مشاركة
    .embed = تضمين هذه اللعبة في تدوينة
setup = الإعداد
setup-opponent = الخصم
    .beginner = مبتدئ
    .casual = هاوٍ
    .perfect = نيماترون (لا يخطئ)
    .human = صديق
setup-mode = الحركة الأخيرة
    .normal = تربح
    .misere = تخسر (المعكوسة)
setup-starter = من يبدأ
setup-presets = البداية
    .random = عشوائية
    .note = يمكنك الفوز من كل هذه البدايات، ما لم تختر بنفسك من يبدأ.
setup-start = بدء
setup-read = عدد الأكوام: { $count }.
setup-too-long = هذا النص طويل جدًا على اللوحة: الحد الأقصى 8 كيلوبايت. صفحة «تحليل» تقبل القوائم الطويلة.
moves = الحركات
    .number = رقم
    .sum = مجموع نيم
    .move = الحركة
    .played = { $name }: { $advice }
    .slip = *ضاع فوز هنا.* كان الصواب: { $advice }.
    .play-on = المتابعة من هنا
    .no-slip = لم يضيّع أحد فوزًا.
    .review = مراجعة بالتلميحات
    .earlier = عرض الحركات السابقة
