daily-question = من يأخذ الحجر الأخير يفوز. *أوجد الحركة الرابحة الوحيدة.* لديك محاولة واحدة.
    .misere = هذه المرة، *من يأخذ الحجر الأخير يخسر.* أوجد الحركة الرابحة الوحيدة.
daily-see-result = عرض النتيجة
daily-mark = اللغز { $number }
    .right = اللغز { $number }: صحيح
    .wrong = اللغز { $number }: خطأ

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
