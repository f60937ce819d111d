daily = خماسية اليوم
daily-question = من يأخذ الحجر الأخير يفوز. *أوجد الحركة الرابحة الوحيدة.* لديك محاولة واحدة.
    .misere = هذه المرة، *من يأخذ الحجر الأخير يخسر.* أوجد الحركة الرابحة الوحيدة.
daily-see-result = عرض النتيجة
daily-mark = اللغز { $number }
    .right = اللغز { $number }: صحيح
    .wrong = اللغز { $number }: خطأ
daily-verdict =
    .perfect = الخمسة كلها. سأطلب فحص أسلاكي.
    .good = { $score } من 5. سأزيّت تروسي وأعود.
    .fair = { $score } من 5. ما زال فيك أمل.
    .poor = { $score } من 5. إلى الغد إذن. أنا هنا دائمًا.
daily-standing =
    .streak = السلسلة
    .best = أطول سلسلة
    .wait = حتى التالية
daily-calendar = الأيام الماضية
    .earlier = الشهر السابق
    .later = الشهر التالي
    .played = { $date }: أصبت { $score } من { $all }
    .begun = { $date }: بدأتها
daily-bonus = جولة إضافية: { $game }
    .one-game = لديك جولة واحدة.
    .won = فزت بالجولة الإضافية: { $game }
    .lost = خسرت الجولة الإضافية: { $game }

daily-streak =
    { $streak ->
        [one] سلسلتك اليومية: يوم واحد
        [two] سلسلتك اليومية: يومان
        [few] سلسلتك اليومية: { $streak } أيام
        [many] سلسلتك اليومية: { $streak } يومًا
       *[other] سلسلتك اليومية: { $streak } يوم
    }
daily-late = الألغاز التي تُحلّ بعد يومها لا تُحسب في السلسلة.
daily-early = الألغاز التي تُحلّ قبل يومها لا تُحسب في السلسلة.
    .replay = إعادة حلّها من أجل السلسلة
daily-go-to-today = إلى خماسية اليوم
daily-finish-yesterday = إكمال خماسية الأمس
daily-share = خماسية اليوم من Nimsum، بتاريخ { $date }
    .score = { $marks } ({ $score } من { $all })
    .button = مشاركة النتيجة
